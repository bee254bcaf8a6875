#pragma once

#include <bough/scenegraph/node.hpp>

#include <glm/vec2.hpp>

namespace bough {

/// A meeting of two nodes, as one of them sees it.
struct Collision {
    Node self;
    Node other;
    glm::vec2 point;
    glm::vec2 normal;  ///< From the other toward this one.
    float time = 0;    ///< When in the step, from 0 to 1.

    Collision reversed() const { return {other, self, point, -normal, time}; }
};

/// A component that derives from this is told of its node's collisions, once for each other node in a step.
/// It may edit the scene as a handler may.
struct CollisionListener {
    virtual ~CollisionListener() = default;
    virtual void on_collision(const Collision& collision) = 0;
};

}  // namespace bough
