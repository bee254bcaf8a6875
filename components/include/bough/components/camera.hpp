#pragma once

#include <bough/components/gltf_part.hpp>
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/node.hpp>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include <cstdint>
#include <limits>

namespace bough {

enum class Projection : std::uint8_t { perspective, orthographic };

/// Looks down its node's -Z axis, with +Y up. The node's scale does not count.
struct Camera : Visitable<Camera> {
    Projection projection = Projection::perspective;
    float vertical_fov = 0.8F;  ///< Radians. In perspective only.
    float half_height = 1;      ///< Metres. Orthographic only.
    float aspect_ratio = 0;     ///< Width over height; 0 for that of the picture.
    float near_plane = 0.1F;
    float far_plane = std::numeric_limits<float>::infinity();  ///< Must be finite if orthographic.
    std::shared_ptr<const GltfPart> gltf{};

    /// From the camera's space to OpenGL's clip space. Throws if the fields enclose no volume.
    glm::mat4 projection_matrix(float picture_aspect_ratio = 1) const;
};

/// On each node with a Camera, as CameraSystem last left it.
struct CameraMatrices {
    glm::mat4 root_to_camera{1};
    glm::mat4 projection{1};

    glm::mat4 root_to_clip() const { return projection * root_to_camera; }
};

/// On each node with a Mesh, as CameraSystem last left it.
struct LocalToCamera {
    Node camera{};
    glm::mat4 matrix{1};
};

BOOST_DESCRIBE_ENUM(Projection, perspective, orthographic)
BOOST_DESCRIBE_STRUCT(Camera, (),
                      (projection, vertical_fov, half_height, aspect_ratio, near_plane, far_plane, gltf))
BOOST_DESCRIBE_STRUCT(CameraMatrices, (), (root_to_camera, projection))
BOOST_DESCRIBE_STRUCT(LocalToCamera, (), (camera, matrix))

}  // namespace bough
