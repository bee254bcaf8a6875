#pragma once

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include <array>

namespace bough {

/// What a camera sees: the space within six planes.
class Frustum {
public:
    /// All of space.
    Frustum() = default;

    /// From a projection times a root-to-camera matrix.
    explicit Frustum(const glm::mat4& root_to_clip) {
        const glm::mat4 rows = glm::transpose(root_to_clip);
        planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                   rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
    }

    /// Whether a box lies wholly beyond one of the planes. One that is just outside an edge may pass.
    bool excludes(const glm::vec3& min, const glm::vec3& max) const {
        for (const glm::vec4& plane : planes_) {
            const glm::vec3 innermost{plane.x < 0 ? min.x : max.x, plane.y < 0 ? min.y : max.y,
                                      plane.z < 0 ? min.z : max.z};
            if (glm::dot(glm::vec3{plane}, innermost) + plane.w < 0) return true;
        }
        return false;
    }

    /// Whether a box lies wholly within.
    bool contains(const glm::vec3& min, const glm::vec3& max) const {
        return !excludes(max, min);  // Inside out, its innermost corners are its outermost.
    }

private:
    std::array<glm::vec4, 6> planes_{};  ///< Facing inward.
};

}  // namespace bough
