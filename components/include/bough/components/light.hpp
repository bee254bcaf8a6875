#pragma once

#include <bough/components/gltf_part.hpp>
#include <bough/framework/visitable.hpp>

#include <glm/vec3.hpp>

#include <cstdint>
#include <limits>
#include <numbers>

namespace bough {

enum class LightKind : std::uint8_t { directional, point, spot };

/// Shines from its node's origin; down the -Z axis, unless it is a point.
struct Light : Visitable<Light> {
    LightKind kind = LightKind::point;
    glm::vec3 colour{1};  ///< Linear.
    float intensity = 1;  ///< Candela; lux for a directional light.
    float range = std::numeric_limits<float>::infinity();

    /// Radians from a spot's axis: it is full within the inner angle, and fades out at the outer.
    float inner_angle = 0;
    float outer_angle = std::numbers::pi_v<float> / 4;
    std::shared_ptr<const GltfPart> gltf{};
};

BOOST_DESCRIBE_ENUM(LightKind, directional, point, spot)
BOOST_DESCRIBE_STRUCT(Light, (), (kind, colour, intensity, range, inner_angle, outer_angle, gltf))

}  // namespace bough
