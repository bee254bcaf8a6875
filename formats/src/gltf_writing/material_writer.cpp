#include "material_writer.hpp"

#include "../gltf/materials.hpp"
#include "../gltf/whole_entries.hpp"
#include "../scene/saved_json.hpp"

#include <algorithm>
#include <cmath>

namespace bough::detail::gltf {

namespace {

constexpr std::string_view base_texture_path = "pbrMetallicRoughness/baseColorTexture";

glm::mat3 matrix_in(const SavedValue* transform) {
    if (transform == nullptr) return glm::mat3{1};
    const json::Document document{scene_file::json_of(*transform), ""};
    try {
        return texture_matrix_of(json::Value{document});
    } catch (const json::Fault& fault) {
        throw Error(std::string{"cannot write a Material's texture transform: "} + fault.what());
    }
}

/// As near as an offset, a rotation and a scale get to it.
void put_matrix(const glm::mat3& matrix, SavedValue& transform) {
    const float angle = std::atan2(0 - matrix[0].y, matrix[0].x);
    const glm::vec2 scale{glm::length(glm::vec2{matrix[0]}),
                          matrix[1].x * std::sin(angle) + matrix[1].y * std::cos(angle)};
    make_at(transform, "offset") = lanes_of(glm::vec2{matrix[2]});
    transform["rotation"] = angle;
    transform["scale"] = lanes_of(scale);
}

void put_unlit(bool unlit, SavedValue& json) {
    const std::string path = extension_path(unlit_extension);
    if (!unlit) return erase_at(json, path);
    if (find_at(json, path) == nullptr) make_at(json, path) = SavedValue::record();
}

std::size_t texcoord_sets_of(const SavedValue& json, bool is_texture = false) {
    constexpr double most = 32;
    if (!is_record(json)) return 0;
    std::size_t sets = is_texture ? 1 : 0;
    for (const auto& [key, member] : json.fields()) {
        if (key == "texCoord" && member.kind() == SavedValue::Kind::number)
            sets = std::max(sets, 1 + static_cast<std::size_t>(std::clamp(member.as<double>(), 0.0, most)));
        if (key != "extras") sets = std::max(sets, texcoord_sets_of(member, key.ends_with("Texture")));
    }
    return sets;
}

}  // namespace

MaterialWriter::Written MaterialWriter::add(const Material& material, Node user) {
    bool is_in_range = true;
    const auto share = [&](float number) {
        const float clamped = number > 0 ? std::min(number, 1.0F) : 0;
        is_in_range = is_in_range && clamped == number;
        return clamped;
    };
    const auto shares = [&](auto vector) {
        for (int lane = 0; lane < vector.length(); ++lane) vector[lane] = share(vector[lane]);
        return lanes_of(vector);
    };

    SavedValue json = parts_.restore(material.gltf.get());
    // A pointer may lead to one of its factors.
    if (material.gltf && material.gltf->key != 0 && !json.has("pbrMetallicRoughness") &&
        !json.has("extensions"))
        json["pbrMetallicRoughness"] = SavedValue::record();
    if (!material.name.empty()) json["name"] = material.name;
    if (material.base_colour != glm::vec4{1})
        make_at(json, "pbrMetallicRoughness/baseColorFactor") = shares(material.base_colour);
    if (material.metallic != 1)
        make_at(json, "pbrMetallicRoughness/metallicFactor") = share(material.metallic);
    if (material.roughness != 1)
        make_at(json, "pbrMetallicRoughness/roughnessFactor") = share(material.roughness);
    if (material.emissive != glm::vec3{0}) json["emissiveFactor"] = shares(material.emissive);
    if (material.alpha_mode != AlphaMode::opaque)
        json["alphaMode"] = material.alpha_mode == AlphaMode::mask ? "MASK" : "BLEND";
    if (material.alpha_cutoff != Material{}.alpha_cutoff)
        json["alphaCutoff"] = material.alpha_cutoff > 1 && std::isfinite(material.alpha_cutoff)
                                  ? material.alpha_cutoff
                                  : share(material.alpha_cutoff);
    if (material.double_sided) json["doubleSided"] = true;
    put_unlit(material.unlit, json);
    if (!is_in_range) losses_.note_unseen("a Material with a factor that is not from 0 to 1", user);

    const bool is_exact = put_texture(material, json, user) && is_in_range &&
                          (material.emissive == glm::vec3{0} || !json.has("emissiveTexture"));
    const std::size_t texcoord_sets = texcoord_sets_of(json);
    return {parts_.add("materials", std::move(json), material.gltf.get()), is_exact, texcoord_sets};
}

bool MaterialWriter::put_texture(const Material& material, SavedValue& json, Node user) {
    const std::optional<std::size_t> texture =
        material.texture ? add_texture(*material.texture) : std::nullopt;
    if (texture) make_at(json, std::string{base_texture_path} + "/index") = *texture;
    if (material.texture && !texture) losses_.note_unseen("a Texture that is neither PNG nor JPEG", user);
    if (find_at(json, std::string{base_texture_path} + "/index") == nullptr) {
        erase_at(json, base_texture_path);
        return !material.texture && material.texture_matrix == glm::mat3{1};
    }

    const glm::mat3& matrix = material.texture_matrix;
    const std::string path =
        std::string{base_texture_path} + '/' + extension_path(texture_transform_extension);
    if (matrix_in(find_at(json, path)) == matrix) return texture.has_value() == (material.texture != nullptr);
    const bool is_finite = all_finite({&matrix[0].x, 9});
    if (is_finite) put_matrix(matrix, make_at(json, path));
    if (!is_finite ||
        glm::distance(matrix_in(find_at(json, path))[1], matrix[1]) > 1e-4F * glm::length(matrix[1]))
        losses_.note_unseen("a texture matrix that is more than an offset, a rotation and a scale", user);
    return false;
}

std::optional<std::size_t> MaterialWriter::add_texture(const Texture& texture) {
    const auto [known, is_new] = textures_.try_emplace(&texture);
    if (!is_new) return known->second;

    SavedValue json = parts_.restore(texture.gltf.get());
    SavedValue image = take_at(json, "source");
    if (const std::string_view type = mime_type_of(texture.image); !type.empty())
        make_at(image, "mimeType") = type;
    if (find_at(image, "mimeType") == nullptr || texture.image.empty()) return std::nullopt;
    image["bufferView"] = output_.add_view(text_of_bytes(texture.image));
    json["source"] = output_.add("images", std::move(image));

    SavedValue sampler = take_at(json, "sampler");
    for (const auto& [key, wrap] : {std::pair{"wrapS", texture.wrap_u}, {"wrapT", texture.wrap_v}}) {
        if (wrap != Wrap::repeat) make_at(sampler, key) = wrap == Wrap::clamp ? clamp_wrap : mirror_wrap;
    }
    if (!texture.smooth) make_at(sampler, "magFilter") = nearest_filter;
    if (!is_null(sampler)) json["sampler"] = output_.add("samplers", std::move(sampler));
    return known->second = output_.add("textures", std::move(json));
}

}  // namespace bough::detail::gltf
