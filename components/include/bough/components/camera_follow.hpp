#pragma once

#include <bough/scenegraph/node.hpp>

#include <boost/describe/class.hpp>
#include <glm/vec2.hpp>

#include <limits>

namespace bough {

/// Keeps its node, usually a camera, over another in the world's XY plane.
struct CameraFollow {
    Node target{};  ///< While it is false, the node stays.
    glm::vec2 offset{0};
    glm::vec2 dead_zone{0};  ///< How far the target may stray to each side before the node moves.
    float lag = 0;           ///< Seconds by which it trails a target that moves steadily.

    // The node's origin stays between these.
    glm::vec2 lowest{-std::numeric_limits<float>::infinity()};
    glm::vec2 highest{std::numeric_limits<float>::infinity()};
};

BOOST_DESCRIBE_STRUCT(CameraFollow, (), (target, offset, dead_zone, lag, lowest, highest))

}  // namespace bough
