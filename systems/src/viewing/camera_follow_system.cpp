#include <bough/systems/camera_follow_system.hpp>

#include <bough/systems/world_matrix.hpp>

#include <glm/matrix.hpp>

#include <cmath>

namespace bough {

void CameraFollowSystem::process_entity(const CameraFollow& follow, Transform& transform, Visit& at) {
    if (!follow.target) return;
    const glm::vec2 place = world_position(at.node());
    const glm::vec2 gap = glm::vec2{world_position(follow.target)} + follow.offset - place;
    const glm::vec2 beyond = gap - glm::clamp(gap, -follow.dead_zone, follow.dead_zone);
    const float share = follow.lag > 0 ? at.dt() / (at.dt() + follow.lag) : 1;
    const glm::vec2 way = glm::clamp(place + beyond * share, follow.lowest, follow.highest) - place;

    const Node parent = at.node().parent();
    const glm::vec3 local_way =
        glm::inverse(parent ? glm::mat3{world_matrix(parent)} : glm::mat3{1}) * glm::vec3{way, 0};
    if (std::isfinite(local_way.x + local_way.y + local_way.z)) transform.translation += local_way;
}

}  // namespace bough
