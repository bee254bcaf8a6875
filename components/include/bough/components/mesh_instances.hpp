#pragma once

#include <boost/describe/class.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace bough {

/// A place in its node's space, as a Transform is one in the parent's.
struct MeshInstance {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

/// Beside a Mesh: it is at each of these places, and not at the node's origin.
struct MeshInstances {
    std::vector<MeshInstance> list{};
};

BOOST_DESCRIBE_STRUCT(MeshInstance, (), (translation, rotation, scale))
BOOST_DESCRIBE_STRUCT(MeshInstances, (), (list))

}  // namespace bough
