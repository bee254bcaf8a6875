#include "references.hpp"

#include <algorithm>
#include <charconv>

namespace bough::detail::gltf {

namespace {

struct KeyRule {
    std::string_view key;
    std::string_view list;
};

/// The lists are found under their own names too.
constexpr std::array<KeyRule, 10> entries_by_key{{{"node", "nodes"},
                                                  {"mesh", "meshes"},
                                                  {"material", "materials"},
                                                  {"camera", "cameras"},
                                                  {"skin", "skins"},
                                                  {"animation", "animations"},
                                                  {"texture", "textures"},
                                                  {"image", "images"},
                                                  {"accessor", "accessors"},
                                                  {"bufferView", "bufferViews"}}};

constexpr std::array<KeyRule, 8> core_keys{{{"children", "nodes"},
                                            {"joints", "nodes"},
                                            {"skeleton", "nodes"},
                                            {"source", "images"},
                                            {"sampler", "samplers"},
                                            {"inverseBindMatrices", "accessors"},
                                            {"input", "accessors"},
                                            {"output", "accessors"}}};

struct ExtensionRule {
    std::string_view extension;
    KeyRule rule;
};

constexpr std::array<ExtensionRule, 10> extension_keys{{
    {lights_extension, {"light", lights_list}},
    {draco_extension, {"bufferView", "bufferViews"}},
    {"KHR_materials_variants", {"material", "materials"}},
    {"KHR_materials_variants", {"variants", variants_list}},
    {"KHR_xmp_json_ld", {"packet", packets_list}},
    {"EXT_lights_image_based", {"specularImages", "images"}},
    {"CESIUM_primitive_outline", {"indices", "accessors"}},
    {"EXT_structural_metadata", {"values", "bufferViews"}},
    {"EXT_structural_metadata", {"arrayOffsets", "bufferViews"}},
    {"EXT_structural_metadata", {"stringOffsets", "bufferViews"}},
}};

/// The name of the innermost one; empty if the path is in none.
std::string_view extension_around(KeyPath path) {
    for (std::size_t i = path.size() - 1; i > 0; --i) {
        if (path[i - 1] == "extensions") return path[i];
    }
    return "";
}

std::optional<Reference> entry_named_by(std::string_view key, bool is_guess) {
    for (const KeyRule& rule : entries_by_key) {
        if (key == rule.key || key == rule.list) return Reference{rule.list, Usage::other, is_guess};
    }
    return std::nullopt;
}

std::optional<Reference> core_reference(KeyPath path) {
    const std::string_view key = path.back();
    const std::string_view holder = path[path.size() - 2];
    if (holder == "attributes" || holder == "targets") return Reference{"accessors", Usage::vertices};
    if (key == "indices") return Reference{"accessors", Usage::indices};
    if (key == "sampler" && holder == "channels") return std::nullopt;
    const auto rule = std::ranges::find(core_keys, key, &KeyRule::key);
    return rule != core_keys.end() ? Reference{rule->list} : entry_named_by(key, false);
}

}  // namespace

std::optional<Reference> reference_at(KeyPath path) {
    const std::string_view key = path.back();
    const std::string_view holder = path[path.size() - 2];
    const std::string_view extension = extension_around(path);
    const bool is_guess = is_in_unknown_extension(path);
    if (key == "index" && (holder.ends_with("Texture") || holder == "texture"))
        return Reference{"textures", Usage::other, is_guess};
    if (extension.empty()) return core_reference(path);

    for (const auto& [name, rule] : extension_keys) {
        if (name == extension && rule.key == key) return Reference{rule.list};
    }
    if (extension == instancing_extension && holder == "attributes") return Reference{"accessors"};
    if (extension == "MSFT_lod" && key == "ids")
        return Reference{path.front() == "nodes" ? "nodes" : "materials"};
    if (key == "source" && holder == extension && extension.find("_texture") != key.npos)
        return Reference{"images"};
    if (!is_guess) return std::nullopt;
    if (key.ends_with("Node") || key.ends_with("Nodes")) return Reference{"nodes", Usage::other, true};
    return entry_named_by(key, true);
}

bool is_known_extension(std::string_view name) {
    constexpr std::array<std::string_view, 11> known{lights_extension,        visibility_extension,
                                                     instancing_extension,    quantization_extension,
                                                     draco_extension,         meshopt_extensions[0],
                                                     meshopt_extensions[1],   "KHR_xmp_json_ld",
                                                     "KHR_animation_pointer", "MSFT_lod",
                                                     "MSFT_texture_dds"};
    return name.starts_with("KHR_materials_") || name.starts_with("KHR_texture_") ||
           name.starts_with("EXT_texture_") || std::ranges::count(known, name) > 0;
}

bool is_in_unknown_extension(KeyPath path) {
    const std::string_view extension = extension_around(path);
    return !extension.empty() && !is_known_extension(extension);
}

std::optional<Pointer> pointer_in(std::string_view text) {
    if (!text.starts_with('/')) return std::nullopt;
    text.remove_prefix(text.starts_with("/extensions/") ? 12 : 1);
    const std::size_t digits = text.find_first_of("0123456789");
    if (digits == text.npos || digits == 0 || text[digits - 1] != '/') return std::nullopt;

    Pointer pointer{text.substr(0, digits - 1), 0, ""};
    const auto [end, error] = std::from_chars(text.data() + digits, text.data() + text.size(), pointer.index);
    pointer.rest = text.substr(static_cast<std::size_t>(end - text.data()));
    const bool is_whole = error == std::errc{} && (pointer.rest.empty() || pointer.rest.starts_with('/'));
    return is_whole && has_identity(pointer.list) ? std::optional{pointer} : std::nullopt;
}

}  // namespace bough::detail::gltf
