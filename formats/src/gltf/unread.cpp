#include "unread.hpp"

#include <bough/formats/detail/reporting.hpp>

namespace bough::detail::gltf {

namespace {

/// Compression has a warning of its own.
bool is_drawn(std::string_view extension) {
    constexpr std::array drawn{quantization_extension,      draco_extension,      meshopt_extensions[0],
                               meshopt_extensions[1],       lights_extension,     unlit_extension,
                               texture_transform_extension, instancing_extension, visibility_extension};
    return std::ranges::count(drawn, extension) > 0;
}

bool has_foreign_members(json::Value entry) {
    if (!entry.is(json::Kind::object)) return false;
    const std::optional<json::Value> extensions = entry.find("extensions");
    const auto is_foreign = [](const json::Member& extension) { return !is_drawn(extension.key.string()); };
    return entry.find("extras") || (extensions && extensions->is(json::Kind::object) &&
                                    std::ranges::any_of(extensions->members(), is_foreign));
}

std::vector<std::string> lists_with_losses(json::Value file) {
    std::vector<std::string> lists{"accessors", "bufferViews", "buffers"};
    std::erase_if(lists, [&](const std::string& list) {
        return std::ranges::none_of(list_at(file, list), has_foreign_members);
    });
    return lists;
}

}  // namespace

void report_unread(const Tables& tables, const std::string& file_name, const LoadOptions& options) {
    if (const auto lists =
            options.report_unread ? lists_with_losses(tables.file) : std::vector<std::string>{};
        !lists.empty())
        warn(options,
             file_name + ": bough does not keep the extras and extensions of its " + join(lists, " and "));
    for (const json::Value extension : list_at(tables.file, "extensionsRequired")) {
        if (is_drawn(extension.string())) continue;
        warn(options, file_name + ": the required extension " + in_quotes(extension.string()) +
                          " is not supported: it is kept for saving as glTF, but is not drawn");
    }
}

}  // namespace bough::detail::gltf
