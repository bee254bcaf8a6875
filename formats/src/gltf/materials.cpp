#include "materials.hpp"

#include <cmath>

namespace bough::detail::gltf {
namespace {

std::optional<json::Value> base_texture_of(json::Value material) {
    const std::optional<json::Value> surface = material.find("pbrMetallicRoughness");
    return surface ? surface->find("baseColorTexture") : std::nullopt;
}

glm::mat3 texture_matrix_of(json::Value transform) {
    const glm::vec2 offset = vector_at(transform, "offset", glm::vec2{0});
    const glm::vec2 scale = vector_at(transform, "scale", glm::vec2{1});
    const float angle = number_at(transform, "rotation", 0);  // Anticlockwise, and v points down.
    return {scale.x * glm::vec3{std::cos(angle), -std::sin(angle), 0},
            scale.y * glm::vec3{std::sin(angle), std::cos(angle), 0}, glm::vec3{offset, 1}};
}

Wrap wrap_at(json::Value sampler, std::string_view key) {
    switch (size_at(sampler, key, 0)) {  // OpenGL's numbers.
        case 33071: return Wrap::clamp;
        case 33648: return Wrap::mirror;
        default: return Wrap::repeat;
    }
}

}  // namespace

Materials::Materials(json::Value file, Accessors& accessors)
    : materials_{file, "materials"},
      textures_{file, "textures"},
      images_{file, "images"},
      samplers_{file, "samplers"},
      accessors_{accessors} {}

std::shared_ptr<const Material> Materials::material(json::Value reference) {
    std::shared_ptr<const Material>& known = known_materials_[materials_.index_from(reference)];
    if (known) return known;

    const json::Value json = materials_[reference];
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
        if (const auto transform = extension_at(*use, "KHR_texture_transform"))
            made.texture_matrix = texture_matrix_of(*transform);
    }
    // Without the texture that says where it glows, the whole surface would.
    if (!json.find("emissiveTexture")) made.emissive = vector_at(json, "emissiveFactor", made.emissive);
    if (const auto mode = json.find("alphaMode"))
        made.alpha_mode = word_from<AlphaMode>(*mode, {"OPAQUE", "MASK", "BLEND"});
    made.alpha_cutoff = number_at(json, "alphaCutoff", made.alpha_cutoff);
    made.double_sided = json.find("doubleSided") && json.at("doubleSided").boolean();
    made.unlit = has_extension(json, "KHR_materials_unlit");
    return known = std::make_shared<const Material>(std::move(made));
}

std::string Materials::texcoord_attribute(json::Value reference) const {
    std::uint64_t set = 0;
    if (const auto use = base_texture_of(materials_[reference])) {
        set = size_at(*use, "texCoord", 0);
        if (const auto transform = extension_at(*use, "KHR_texture_transform"))
            set = size_at(*transform, "texCoord", set);
    }
    return "TEXCOORD_" + std::to_string(set);
}

std::shared_ptr<const Texture> Materials::texture(json::Value reference) {
    const auto [known, is_new] = known_textures_.try_emplace(textures_.index_from(reference));
    if (!is_new) return known->second;
    try {
        known->second = std::make_shared<const Texture>(read_texture(textures_[reference]));
    } catch (const Error& error) {
        problems_.push_back("texture " + std::to_string(known->first) + " was left out: " + error.what());
    }
    return known->second;
}

Texture Materials::read_texture(json::Value json) {
    if (!json.find("source")) throw Error("it has no PNG or JPEG image");
    Texture made{accessors_.image_file(images_[json.at("source")])};
    if (const auto reference = json.find("sampler")) {
        constexpr std::size_t nearest = 9728;
        const json::Value sampler = samplers_[*reference];
        made.wrap_u = wrap_at(sampler, "wrapS");
        made.wrap_v = wrap_at(sampler, "wrapT");
        made.smooth = size_at(sampler, "magFilter", 0) != nearest;
    }
    return made;
}

}  // namespace bough::detail::gltf
