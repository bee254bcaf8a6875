#include "unread.hpp"

#include <bough/formats/detail/reporting.hpp>

#include "references.hpp"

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

std::vector<std::string> lost_parts(const Tables& tables) {
    const bool has_unknown_extension =
        std::ranges::any_of(list_at(tables.file, "extensionsUsed"),
                            [](json::Value name) { return !is_known_extension(name.string()); });
    std::vector<std::string> parts;
    for (const std::string list : {"accessors", "bufferViews", "buffers"}) {
        if (std::ranges::any_of(list_at(tables.file, list), has_foreign_members))
            parts.push_back("the extras and extensions of its " + list);
        std::size_t unused = 0;
        for (std::size_t index = 0; index < tables[list].size(); ++index)
            unused += tables[list].is_used(index) ? 0 : 1;
        if (has_unknown_extension && unused > 0 && list != "buffers")
            parts.push_back(std::to_string(unused) + " of its " + list +
                            ", which only an unknown extension may use");
    }
    return parts;
}

}  // namespace

void report_unread(const Tables& tables, const std::string& file_name, const LoadOptions& options) {
    if (const auto parts = options.report_unread ? lost_parts(tables) : std::vector<std::string>{};
        !parts.empty())
        warn(options, file_name + ": bough does not keep " + join(parts, "; nor "));
    for (const json::Value extension : list_at(tables.file, "extensionsRequired")) {
        if (is_drawn(extension.string())) continue;
        warn(options, file_name + ": the required extension " + in_quotes(extension.string()) +
                          " is not supported: it is kept for saving as glTF, but is not drawn");
    }
}

}  // namespace bough::detail::gltf
