#pragma once

#include <bough/components/camera.hpp>
#include <bough/components/mesh.hpp>
#include <bough/scenegraph/visitor.hpp>

namespace bough {

/// Gives each Camera its CameraMatrices, and each Mesh its LocalToCamera for one of the cameras.
class CameraSystem final : public Visitor<CameraSystem, const Camera, const Mesh> {
public:
    using Visitor::Visitor;

    Node camera;  ///< The one for the meshes. If false, the first in the scene that is switched on.
    float aspect_ratio = 1;  ///< The picture's, for cameras that have none of their own.

    void apply(const Camera& lens, Visit& at) const;
    void apply(const Mesh& mesh, Visit& at) const;

    /// Finds the camera first, since it may come after the meshes, or lie outside the subtree.
    void run(Node from, const Options& options) override;

private:
    Node viewpoint_;
    glm::mat4 root_to_camera_{1};
};

/// The matrices of a node's Camera, as it is placed now. Throws if it has none, or one that sees nothing.
CameraMatrices camera_matrices(Node camera, float picture_aspect_ratio = 1);

/// The nodes with a Camera that are switched on, in pre-order.
std::vector<Node> cameras_of(const Scene& scene);

BOOST_DESCRIBE_STRUCT(CameraSystem, (), (camera, aspect_ratio))

}  // namespace bough
