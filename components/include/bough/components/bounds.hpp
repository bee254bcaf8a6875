#pragma once

#include <bough/framework/visitable.hpp>

#include <glm/vec3.hpp>

namespace bough {

/// The world-space box around the meshes of a node's whole subtree, as BoundsSystem last left it.
struct Bounds : Visitable<Bounds> {
    glm::vec3 min{0};
    glm::vec3 max{0};

    Bounds() = default;
    Bounds(glm::vec3 lowest, glm::vec3 highest) : min{lowest}, max{highest} {}
};

BOOST_DESCRIBE_STRUCT(Bounds, (), (min, max))

template <>
inline constexpr bool reflection::needs_destructor<Bounds> = false;

}  // namespace bough
