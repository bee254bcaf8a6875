#include "view_of_map.hpp"

#include <bough/scenegraph/scene.hpp>
#include <bough/systems/pick_system.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace bough::detail::window {

namespace {

/// Where a point of the picture lies on the plane.
glm::vec2 on_plane(glm::vec2 point, const CameraMatrices& camera, const glm::mat4& world) {
    constexpr float farthest = 1e4F;
    const Ray ray = Ray::through(point, camera.root_to_clip() * world);
    const float distance = -ray.origin.z / ray.direction.z;
    return ray.origin + ray.direction * (distance >= 0 && std::isfinite(distance) ? distance : farthest);
}

}  // namespace

std::pair<glm::vec2, glm::vec2> seen_of_plane(const CameraMatrices& camera, const glm::mat4& world) {
    glm::vec2 low = on_plane({0, 0}, camera, world);
    glm::vec2 high = low;
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        low = glm::min(low, on_plane(corner, camera, world));
        high = glm::max(high, on_plane(corner, camera, world));
    }
    return {low, high};
}

glm::mat4 with_parallax(Node node, const MapLayout& layout, const std::optional<CameraMatrices>& camera) {
    const glm::mat4 world = world_matrix(node);
    const auto layer = node.try_get<const MapLayer>();
    if (!camera || !layer || layer->parallax == glm::vec2{1} || !layout.map_node()) return world;

    const glm::mat4 map = world_matrix(layout.map_node());
    const glm::vec2 origin =
        layout.image_corner() + layout.map().parallax_origin * glm::vec2{1, -1} * layout.units_per_pixel();
    const glm::vec2 shift = (1.0F - layer->parallax) * (on_plane({0, 0}, *camera, map) - origin);
    return glm::translate(glm::mat4{1}, glm::vec3{map * glm::vec4{shift, 0, 0}}) * world;
}

}  // namespace bough::detail::window
