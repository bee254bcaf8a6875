#pragma once

#include <bough/components/material.hpp>

#include "accessors.hpp"

namespace bough::detail::gltf {

/// A file's materials and their textures, each read once, when it is first asked for. Throws a Fault.
class Materials {
public:
    Materials(json::Value file, Accessors& accessors);

    std::shared_ptr<const Material> material(json::Value reference);

    /// The name of the attribute by which the material's texture is laid on.
    std::string texcoord_attribute(json::Value reference) const;

    /// Why some textures were left out.
    const std::vector<std::string>& problems() const { return problems_; }

private:
    std::shared_ptr<const Texture> texture(json::Value reference);
    Texture read_texture(json::Value json);

    Table materials_;
    Table textures_;
    Table images_;
    Table samplers_;
    Accessors& accessors_;
    std::map<std::size_t, std::shared_ptr<const Material>> known_materials_;
    std::map<std::size_t, std::shared_ptr<const Texture>> known_textures_;
    std::vector<std::string> problems_;
};

}  // namespace bough::detail::gltf
