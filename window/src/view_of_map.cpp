#include "view_of_map.hpp"

#include <bough/scenegraph/scene.hpp>
#include <bough/systems/pick_system.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace bough::detail::window {

glm::vec2 on_plane(glm::vec2 point, const CameraMatrices& camera, const glm::mat4& world) {
    constexpr float farthest = 1e4F;
    const Ray ray = Ray::through(point, camera.root_to_clip() * world);
    const float distance = -ray.origin.z / ray.direction.z;
    const bool is_seen = std::isfinite(distance) && (distance >= 0 || camera.projection[3][3] == 1);
    return ray.origin + ray.direction * (is_seen ? distance : farthest);
}

bool is_behind_plane(glm::vec3 point, const glm::mat4& world, const CameraMatrices& camera) {
    const glm::vec3 normal = glm::cross(glm::vec3{world[0]}, glm::vec3{world[1]});
    const auto height_of = [&](glm::vec3 place) { return glm::dot(place - glm::vec3{world[3]}, normal); };
    return height_of(point) * height_of(glm::inverse(camera.root_to_camera)[3]) < 0;
}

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
