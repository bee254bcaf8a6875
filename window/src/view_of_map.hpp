// What a camera makes of a map's layers.
#pragma once

#include <bough/components/camera.hpp>

#include "map_layout.hpp"

#include <optional>

namespace bough::detail::window {

/// Where a point of the picture, from (-1, -1) to (1, 1), lies on the XY plane of that matrix.
glm::vec2 on_plane(glm::vec2 point, const CameraMatrices& camera, const glm::mat4& world);

/// Whether that plane is between the camera and a point of the world.
bool is_behind_plane(glm::vec3 point, const glm::mat4& world, const CameraMatrices& camera);

/// The lowest and the highest corner of what the camera sees of the XY plane of that matrix. Toward a horizon
/// it is cut off.
std::pair<glm::vec2, glm::vec2> seen_of_plane(const CameraMatrices& camera, const glm::mat4& world);

/// The world matrix of a layer, as its parallax shifts it for that camera.
glm::mat4 with_parallax(Node node, const MapLayout& layout, const std::optional<CameraMatrices>& camera);

}  // namespace bough::detail::window
