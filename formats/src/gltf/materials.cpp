#include "materials.hpp"

#include "whole_entries.hpp"

#include <cmath>

namespace bough::detail::gltf {
namespace {

std::optional<json::Value> base_texture_of(json::Value material) {
    const std::optional<json::Value> surface = material.find("pbrMetallicRoughness");
    return surface ? surface->find("baseColorTexture") : std::nullopt;
}

Wrap wrap_at(json::Value sampler, std::string_view key) {
    switch (size_at(sampler, key, 0)) {
        case clamp_wrap: return Wrap::clamp;
        case mirror_wrap: return Wrap::mirror;
        default: return Wrap::repeat;
    }
}

}  // namespace

glm::mat3 texture_matrix_of(json::Value transform) {
    const glm::vec2 offset = vector_at(transform, "offset", glm::vec2{0});
    const glm::vec2 scale = vector_at(transform, "scale", glm::vec2{1});
    const float angle = number_at(transform, "rotation", 0);  // Anticlockwise, and v points down.
    return {scale.x * glm::vec3{std::cos(angle), -std::sin(angle), 0},
            scale.y * glm::vec3{std::sin(angle), std::cos(angle), 0}, glm::vec3{offset, 1}};
}

Materials::Materials(const Tables& tables, Accessors& accessors, Carrier& carrier)
    : tables_{tables}, accessors_{accessors}, carrier_{carrier} {}

std::shared_ptr<const Material> Materials::material(json::Value reference) {
    const std::size_t index = tables_["materials"].index_from(reference);
    std::shared_ptr<const Material>& known = known_materials_[index];
    if (known) return known;

    const json::Value json = tables_["materials"][index];
    Material made;
    made.name = name_of(json);
    made.metallic = 1;
    if (const auto surface = json.find("pbrMetallicRoughness")) {
        made.base_colour = vector_at(*surface, "baseColorFactor", made.base_colour);
        made.metallic = number_at(*surface, "metallicFactor", 1);
        made.roughness = number_at(*surface, "roughnessFactor", 1);
    }
    if (const auto use = base_texture_of(json)) {
        made.texture = texture(use->at("index"));
        if (const auto transform = extension_at(*use, texture_transform_extension))
            made.texture_matrix = texture_matrix_of(*transform);
    }
    // Without the texture that says where it glows, the whole surface would.
    if (!json.find("emissiveTexture")) made.emissive = vector_at(json, "emissiveFactor", made.emissive);
    if (const auto mode = json.find("alphaMode"))
        made.alpha_mode = word_from<AlphaMode>(*mode, {"OPAQUE", "MASK", "BLEND"});
    made.alpha_cutoff = number_at(json, "alphaCutoff", made.alpha_cutoff);
    made.double_sided = json.find("doubleSided") && json.at("doubleSided").boolean();
    made.unlit = has_extension(json, unlit_extension);

    std::vector<std::string> read{"name",
                                  "alphaMode",
                                  "alphaCutoff",
                                  "doubleSided",
                                  "pbrMetallicRoughness/baseColorFactor",
                                  "pbrMetallicRoughness/metallicFactor",
                                  "pbrMetallicRoughness/roughnessFactor",
                                  extension_path(unlit_extension, "*")};
    if (made.texture) read.emplace_back("pbrMetallicRoughness/baseColorTexture/index");
    if (!json.find("emissiveTexture")) read.emplace_back("emissiveFactor");
    made.gltf = carrier_.carry("materials", index, json, read);
    return known = std::make_shared<const Material>(std::move(made));
}

std::uint64_t Materials::texcoord_set(json::Value reference) const {
    const std::optional<json::Value> use = base_texture_of(tables_["materials"][reference]);
    if (!use) return 0;
    const std::uint64_t set = size_at(*use, "texCoord", 0);
    return size_at(extension_at(*use, texture_transform_extension).value_or(*use), "texCoord", set);
}

/// Null if it has no PNG or JPEG image that can be read. Its material then carries it as it is.
std::shared_ptr<const Texture> Materials::texture(json::Value reference) {
    const auto [known, is_new] = known_textures_.try_emplace(tables_["textures"].index_from(reference));
    if (!is_new) return known->second;
    if (!tables_["textures"][reference].find("source")) {
        carrier_.problems.push_back("texture " + std::to_string(known->first) +
                                    " is not drawn: it has no PNG or JPEG image");
        return nullptr;
    }
    try {
        known->second = std::make_shared<const Texture>(read_texture(tables_["textures"][reference]));
    } catch (const Error& error) {
        carrier_.problems.push_back("texture " + std::to_string(known->first) +
                                    " was left out: " + error.what());
    }
    return known->second;
}

Texture Materials::read_texture(json::Value json) {
    const json::Value image = tables_["images"][json.at("source")];
    Texture made{accessors_.image_file(image)};

    std::optional<json::Value> sampler;
    std::vector<std::string> read;
    if (const auto reference = json.find("sampler")) {
        sampler = tables_["samplers"][*reference];
        made.wrap_u = wrap_at(*sampler, "wrapS");
        made.wrap_v = wrap_at(*sampler, "wrapT");
        made.smooth = size_at(*sampler, "magFilter", 0) != nearest_filter;
        if (made.wrap_u != Wrap::repeat) read.emplace_back("wrapS");
        if (made.wrap_v != Wrap::repeat) read.emplace_back("wrapT");
        if (!made.smooth) read.emplace_back("magFilter");
    }
    made.gltf = carrier_.carry("textures", {}, [&] {
        SavedValue rest = without(json, std::array<std::string, 2>{"source", "sampler"});
        if (SavedValue label = label_of_image(image, made.image); !label.fields().empty())
            rest["source"] = std::move(label);
        if (SavedValue more = sampler ? without(*sampler, read) : SavedValue{};
            sampler && (read.empty() || !more.fields().empty()))
            rest["sampler"] = std::move(more);
        return rest;
    });
    return made;
}

}  // namespace bough::detail::gltf
