// What the 2D engines of systems/physics work on. They go by the world's XY plane.
#pragma once

#include <bough/framework/visitable.hpp>

#include <glm/vec2.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace bough {

/// A box, a circle or a convex polygon. A radius beside either of the others rounds its corners.
/// It is scaled with the node. A polygon turns with it too; a turned box counts as the upright one around it.
struct Collider : Visitable<Collider> {
    glm::vec2 half_extents{0};
    float radius = 0;

    /// Two colliders meet only if each is on a layer that the other's mask has.
    std::uint32_t layers = 1;
    std::uint32_t mask = ~std::uint32_t{0};
    glm::vec2 offset{0};  ///< Of its middle from the node's origin, in the node's space.
    /// The corners of a polygon, either way round, from `offset`. Two make a line. They replace
    /// `half_extents`.
    std::vector<glm::vec2> points{};

    static Collider box(glm::vec2 half_size) {
        Collider collider;
        collider.half_extents = half_size;
        return collider;
    }
    static Collider circle(float size) {
        Collider collider;
        collider.radius = size;
        return collider;
    }
    static Collider polygon(std::vector<glm::vec2> corners) {
        Collider collider;
        collider.points = std::move(corners);
        return collider;
    }
};

BOOST_DESCRIBE_STRUCT(Collider, (), (half_extents, radius, layers, mask, offset, points))

// Flags for a node with a Collider or a TileLayer.
struct Wall {};    ///< It stops movers, and never gives way.
struct OneWay {};  ///< Beside Wall: it stops only what comes down onto it.
struct Ladder {};  ///< A Jumper can climb it.

/// Two movers that both have this are pushed apart.
struct Solid {};

}  // namespace bough
