#include <bough/formats/restore.hpp>

#include <bough/scenegraph/replace_contents.hpp>

namespace bough {
namespace {

template <class Source>
void restore_from(Source& source, const Scene& scene, const LoadOptions& options) {
    Scene loaded{scene.registry()};
    load(source, loaded.root(), options);
    reflection::replace_contents(scene, std::move(loaded));
}

}  // namespace

void restore(const std::filesystem::path& file, const Scene& scene, const LoadOptions& options) {
    restore_from(file, scene, options);
}

void restore(std::istream& input, const Scene& scene, const LoadOptions& options) {
    restore_from(input, scene, options);
}

}  // namespace bough
