#pragma once

#include <bough/components/material.hpp>

#include "part_writer.hpp"

namespace bough::detail::gltf {

/// Adds materials, with their textures, images and samplers.
class MaterialWriter {
public:
    struct Written {
        std::size_t index = 0;
        bool is_exact = true;           ///< Whether reading it gives the same Material.
        std::size_t texcoord_sets = 0;  ///< That a primitive needs for it.
    };

    MaterialWriter(Output& output, PartWriter& parts, Losses& losses)
        : output_{output}, parts_{parts}, losses_{losses} {}

    /// `user` is for warnings.
    Written add(const Material& material, Node user);

private:
    /// None if its image is of no kind that glTF has.
    std::optional<std::size_t> add_texture(const Texture& texture);
    /// Returns whether that was exact.
    bool put_texture(const Material& material, SavedValue& json, Node user);

    Output& output_;
    PartWriter& parts_;
    Losses& losses_;
    std::map<const Texture*, std::optional<std::size_t>> textures_;
};

}  // namespace bough::detail::gltf
