#pragma once

#include <bough/components/gltf_part.hpp>
#include <bough/framework/visitable.hpp>

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace bough {

enum class Wrap : std::uint8_t { repeat, clamp, mirror };

struct Texture {
    std::vector<std::byte>
        image{};  ///< A PNG or JPEG file, not decoded. Coordinates (0, 0) are its top left.
    Wrap wrap_u = Wrap::repeat;
    Wrap wrap_v = Wrap::repeat;
    bool smooth = true;  ///< If not, magnified pixels stay square.
    std::shared_ptr<const GltfPart> gltf{};
};

enum class AlphaMode : std::uint8_t { opaque, mask, blend };

/// How a node's Mesh looks, but for the primitives that have a material of their own. Colours are linear.
struct Material : Visitable<Material> {
    std::string name{};
    glm::vec4 base_colour{1};
    std::shared_ptr<const Texture> texture{};  ///< Multiplies the base colour.
    glm::mat3 texture_matrix{1};               ///< Applied to the texture coordinates.
    glm::vec3 emissive{0};
    float metallic = 0;
    float roughness = 1;
    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5F;  ///< A mask hides what is below this.
    bool double_sided = false;
    bool unlit = false;
    std::shared_ptr<const GltfPart> gltf{};

    Material() = default;
    explicit Material(glm::vec4 colour) : base_colour{colour} {}
};

BOOST_DESCRIBE_ENUM(Wrap, repeat, clamp, mirror)
BOOST_DESCRIBE_ENUM(AlphaMode, opaque, mask, blend)
BOOST_DESCRIBE_STRUCT(Texture, (), (image, wrap_u, wrap_v, smooth, gltf))
BOOST_DESCRIBE_STRUCT(Material, (),
                      (name, base_colour, texture, texture_matrix, emissive, metallic, roughness, alpha_mode,
                       alpha_cutoff, double_sided, unlit, gltf))

}  // namespace bough
