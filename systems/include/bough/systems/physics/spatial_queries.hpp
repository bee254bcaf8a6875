// Questions to the engines' broad phase, answered for the scene as it is now. No engine need have run.
// They find the colliders and the wall and ladder tiles on the layers of `mask`; a tile stands for its layer.
#pragma once

#include <bough/scenegraph/scene.hpp>

#include <glm/vec2.hpp>

#include <optional>

namespace bough {

/// Each node once, in no promised order. An edge does not count.
NodeRange colliders_at(const Scene& scene, glm::vec2 point, std::uint32_t mask = ~std::uint32_t{0});
NodeRange colliders_in(const Scene& scene, glm::vec2 min, glm::vec2 max,
                       std::uint32_t mask = ~std::uint32_t{0});

struct RayHit {
    Node node;
    glm::vec2 point;
    glm::vec2 normal;
    float distance;
};

/// The first that the line enters. One that it starts in does not count.
std::optional<RayHit> cast_ray(const Scene& scene, glm::vec2 from, glm::vec2 to,
                               std::uint32_t mask = ~std::uint32_t{0});

}  // namespace bough
