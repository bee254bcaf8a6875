#include <bough/formats/save.hpp>

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/text.hpp>

namespace bough {

void save(Node node, const std::filesystem::path& file, const SaveOptions& options) {
    const std::string extension = detail::extension_of(file);
    if (extension == ".arrow" || extension == ".feather" || extension == ".parquet")
        throw Error("cannot write " + in_quotes(detail::text_of(file)) + ": " +
                    std::string{detail::needs_arrow});
    detail::write_file(file, [&](std::ostream& output) {
        if (extension == ".gltf") return write_gltf(node, output, options);
        if (extension == ".glb") return write_glb(node, output, options);
        if (extension == ".csv") return write_csv(node, output, options);
        save(node, output);
    });
}

}  // namespace bough
