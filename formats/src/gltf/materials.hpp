#pragma once

#include <bough/components/material.hpp>

#include "carrier.hpp"

namespace bough::detail::gltf {

/// Of a `KHR_texture_transform`.
glm::mat3 texture_matrix_of(json::Value transform);

/// A file's materials and their textures, each read once, when it is first asked for. Throws a Fault.
class Materials {
public:
    Materials(const Tables& tables, Accessors& accessors, Carrier& carrier);

    std::shared_ptr<const Material> material(json::Value reference);

    /// The number of the coordinates by which the material's texture is laid on.
    std::uint64_t texcoord_set(json::Value reference) const;

private:
    std::shared_ptr<const Texture> texture(json::Value reference);
    Texture read_texture(json::Value json);

    const Tables& tables_;
    Accessors& accessors_;
    Carrier& carrier_;
    std::map<std::size_t, std::shared_ptr<const Material>> known_materials_;
    std::map<std::size_t, std::shared_ptr<const Texture>> known_textures_;
};

}  // namespace bough::detail::gltf
