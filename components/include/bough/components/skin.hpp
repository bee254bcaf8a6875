#pragma once

#include <bough/components/gltf_part.hpp>
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/node.hpp>

#include <glm/mat4x4.hpp>

#include <vector>

namespace bough {

struct Joint {
    Node node{};
    glm::mat4 inverse_bind{1};  ///< From the mesh's space to the joint's, in the pose that was modelled.
};

/// Beside a Mesh: its vertices follow these joints, and not its own node.
struct Skin : Visitable<Skin> {
    std::vector<Joint> joints{};
    std::shared_ptr<const GltfPart> gltf{};
};

BOOST_DESCRIBE_STRUCT(Joint, (), (node, inverse_bind))
BOOST_DESCRIBE_STRUCT(Skin, (), (joints, gltf))

}  // namespace bough
