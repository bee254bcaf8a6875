#pragma once

#include <bough/components/geometry.hpp>
#include <bough/scenegraph/node.hpp>

#include <glm/mat4x4.hpp>

#include <vector>

namespace bough {

/// Where a node's vertices are in the world at one moment: with its joints if it has a Skin, else with
/// itself.
class MeshPose {
public:
    explicit MeshPose(Node node);

    /// From the mesh's space to the world's, for each joint. One that is gone leaves its vertices with the
    /// node.
    const std::vector<glm::mat4>& joint_matrices() const { return joints_; }

    // These throw if the primitive fails its `check`, or names a joint that the Skin lacks.
    std::vector<glm::vec3> positions(const Primitive& primitive) const;
    std::vector<glm::vec3> normals(const Primitive& primitive) const;

private:
    template <class Place>
    std::vector<glm::vec3> place_all(const Primitive& primitive, std::vector<glm::vec3> vectors,
                                     Place place) const;
    glm::mat4 blend(const Influence& influence) const;

    Node node_;
    glm::mat4 own_;
    std::vector<glm::mat4> joints_;
};

}  // namespace bough
