#pragma once

#include <bough/components/geometry.hpp>
#include <bough/scenegraph/node.hpp>

#include <glm/mat4x4.hpp>

#include <vector>

namespace bough {

/// Where a node's vertices are in the world at one moment: shaped by its morph targets, and then placed by
/// its joints if it has a Skin, else by itself.
class MeshPose {
public:
    explicit MeshPose(Node node);

    /// From the mesh's space to the world's, for each joint. One that is gone leaves its vertices with the
    /// node.
    const std::vector<glm::mat4>& joint_matrices() const { return joints_; }
    /// Whether joints or morph targets move its vertices. If not, `instance_matrix` places them all.
    bool deforms() const { return !joints_.empty() || !weights_.empty(); }

    /// How many times the mesh is there: once, unless the node has MeshInstances.
    std::size_t instance_count() const { return instances_ ? instances_->size() : 1; }
    /// From the mesh's space to the world's, joints aside.
    glm::mat4 instance_matrix(std::size_t instance) const;

    // These throw if the primitive fails its `check`, or names a joint that the Skin lacks. The shorter ones
    // are for the first instance.
    std::vector<glm::vec3> positions(const Primitive& primitive) const { return positions(primitive, 0); }
    std::vector<glm::vec3> normals(const Primitive& primitive) const { return normals(primitive, 0); }
    std::vector<glm::vec3> positions(const Primitive& primitive, std::size_t instance) const;
    std::vector<glm::vec3> normals(const Primitive& primitive, std::size_t instance) const;
    /// Whether those positions are a mirror image, whose triangles wind the other way.
    bool is_mirrored(const Primitive& primitive, std::size_t instance) const;

private:
    template <class Place>
    std::vector<glm::vec3> place_all(const Primitive& primitive, std::vector<glm::vec3> vectors,
                                     std::vector<glm::vec3> MorphTarget::* moves, std::size_t instance,
                                     Place place) const;
    glm::mat4 vertex_matrix(const Primitive& primitive, std::size_t vertex, std::size_t instance) const;

    Node node_;
    glm::mat4 own_;
    std::vector<glm::mat4> joints_;
    std::vector<float> weights_;                       ///< Empty if all are 0.
    std::optional<std::vector<glm::mat4>> instances_;  ///< In the node's space.
};

}  // namespace bough
