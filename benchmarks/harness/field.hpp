#pragma once

#include "harness/blueprint.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace bench {

/// The world of the cull workload: cubes on a square field, in groups of 10 by 10, in groups of 10 by 10, and
/// so on. A camera looks down on 1% of them, with its edges through the middle of groups.
struct Field {
    static constexpr float cube_size = 0.5F;

    int side;

    explicit Field(Index cubes) : side{static_cast<int>(std::lround(std::sqrt(cubes)))} {}

    glm::mat4 root_to_clip() const {
        const auto whole = static_cast<float>(side);
        const glm::vec3 eye{std::round(whole * 0.433F) + 0.5F, std::round(whole * 0.517F) + 0.5F, whole / 2};
        return glm::perspective(2 * std::atan(0.1F), 1.0F, 1.0F, whole) * glm::translate(glm::mat4{1}, -eye);
    }

    /// Calls `add_group(parent)`, which returns the new group, and `add_cube(group, place)`.
    template <class Group, class AddGroup, class AddCube>
    void build(Group top, const AddGroup& add_group, const AddCube& add_cube) const {
        int pitch = 1;
        while (10 * pitch < side) pitch *= 10;
        fill(top, {0, 0}, pitch, add_group, add_cube);
    }

private:
    template <class Group, class AddGroup, class AddCube>
    void fill(Group group, glm::ivec2 corner, int pitch, const AddGroup& add_group,
              const AddCube& add_cube) const {
        for (int y = corner.y; y < std::min(side, corner.y + 10 * pitch); y += pitch) {
            for (int x = corner.x; x < std::min(side, corner.x + 10 * pitch); x += pitch) {
                if (pitch == 1) add_cube(group, glm::vec3{x, y, 0});
                if (pitch > 1) fill(add_group(group), {x, y}, pitch / 10, add_group, add_cube);
            }
        }
    }
};

}  // namespace bench
