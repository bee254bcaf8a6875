#include <bough/formats/load.hpp>

#include <bough/formats/detail/files.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/text.hpp>

#include "gltf/glb.hpp"
#include "gltf/gltf_reader.hpp"
#include "io/encoding.hpp"
#include "scene/scene_reader.hpp"
#include "table/csv_reader.hpp"
#include "tiled/map_reader.hpp"

namespace bough {
namespace {

using namespace detail;

bool is_tiled_map(json::Value top) {
    return top.is(json::Kind::object) && !top.find("bough") && !top.find("asset") &&
           (top.find("layers") || top.find("tilewidth"));
}

std::vector<Node> load_bytes(std::string bytes, const std::string& name, const std::filesystem::path& folder,
                             Node under, const LoadOptions& options) {
    if (gltf::is_glb(bytes)) {
        const gltf::Glb glb = gltf::split_glb(bytes, name);
        const json::Document document{to_utf8(std::string{glb.json}, name), name, options.limits};
        return gltf::read(document, {folder, glb.binary, options}, under);
    }

    if (is_arrow_file(bytes)) throw Error("cannot read " + name + ": " + std::string{needs_arrow});

    std::string text = to_utf8(std::move(bytes), name);
    const std::string extension = extension_of(path_of(name));
    if (extension == ".csv" || extension == ".tsv") return read_csv(text, name, under, options);
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start != std::string::npos && text[start] == '<')
        return tiled::read(std::move(text), name, folder, under, options);
    if (start != std::string::npos && text[start] != '{' && text[start] != '/') {
        throw Error(name + ":1:1: this is no scene file, glTF file or Tiled map: it starts with " +
                    in_quotes(text.substr(start, 12)) +
                    R"(, not with "{", "<" or "glTF"; a table needs a name that ends in .csv)");
    }
    const json::Document document{std::move(text), name, options.limits};
    const json::Value top{document};
    if (is_tiled_map(top)) return tiled::read(std::string{document.source()}, name, folder, under, options);
    if (!options.walls.empty()) throw Error(name + ": only a Tiled map has layers to make walls of");
    if (top.is(json::Kind::object) && !top.find("bough") && (top.find("asset") || extension == ".gltf")) {
        return gltf::read(document, {folder, std::nullopt, options}, under);
    }
    return scene_file::read(document, under, options);
}

}  // namespace

std::vector<Node> load(const std::filesystem::path& file, Node under, const LoadOptions& options) {
    options.limits.check();
    return load_bytes(read_file(file, options.limits), printable(text_of(file)), file.parent_path(), under,
                      options);
}

std::vector<Node> load(std::istream& input, Node under, const LoadOptions& options) {
    const std::string name = "<input>";
    options.limits.check();
    return load_bytes(read_stream(input, name, options.limits), name, {}, under, options);
}

}  // namespace bough
