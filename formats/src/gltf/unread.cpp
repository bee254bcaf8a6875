#include "unread.hpp"

#include <bough/formats/detail/reporting.hpp>

#include "extras.hpp"

#include <set>

namespace bough::detail::gltf {
namespace {

bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != text.npos; });
}

/// Compression has a warning of its own.
bool is_handled(std::string_view extension) {
    return has_any_of(extension, {"_mesh_quantization", "_compression", "_lights_punctual", "_unlit",
                                  "_texture_transform"});
}

void note_unread_of_meshes(json::Value file, std::set<std::string>& parts) {
    const std::set<std::string_view> read{"POSITION", "NORMAL",   "TEXCOORD_0",
                                          "COLOR_0",  "JOINTS_0", "WEIGHTS_0"};
    for (const json::Value mesh : list_at(file, "meshes")) {
        for (const json::Value primitive : list_at(mesh, "primitives")) {
            if (primitive.find("targets")) parts.insert("morph targets");
            for (const json::Member& attribute : primitive.at("attributes").members()) {
                if (!read.contains(attribute.key.string())) parts.insert(printable(attribute.key.string()));
            }
        }
    }
}

std::set<std::string> unread_parts(json::Value file) {
    std::set<std::string> parts;
    for (const json::Value extension : list_at(file, "extensionsUsed")) {
        if (!is_handled(extension.string())) parts.insert(printable(extension.string()));
    }
    for (const json::Value node : list_at(file, "nodes")) {
        if (node.find("extras") && !own_extras(node)) parts.insert("extras");
    }
    for (const json::Value material : list_at(file, "materials")) {
        for (const char* map : {"normalTexture", "occlusionTexture", "emissiveTexture"}) {
            if (material.find(map)) parts.insert(map);
        }
        const std::optional<json::Value> surface = material.find("pbrMetallicRoughness");
        if (surface && surface->find("metallicRoughnessTexture")) parts.insert("metallicRoughnessTexture");
    }
    note_unread_of_meshes(file, parts);
    return parts;
}

}  // namespace

void report_unread(json::Value file, const std::string& file_name, const LoadOptions& options) {
    const std::set<std::string> parts = options.report_unread ? unread_parts(file) : std::set<std::string>{};
    if (!parts.empty())
        warn(options, file_name + ": bough does not read its " + join({parts.begin(), parts.end()}, ", "));
    for (const json::Value extension : list_at(file, "extensionsRequired")) {
        if (is_handled(extension.string()) || has_any_of(extension.string(), {"_material", "_texture"}))
            continue;
        warn(options, file_name + ": the required extension " + in_quotes(extension.string()) +
                          " is not supported, and was ignored");
    }
}

}  // namespace bough::detail::gltf
