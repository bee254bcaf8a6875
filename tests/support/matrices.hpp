#pragma once

#include <bough/bough.hpp>

#include <gtest/gtest.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace support {

/// T * R * S by glm, which shares no arithmetic with the library.
inline glm::mat4 matrix_of(const bough::Transform& transform) {
    const glm::mat4 identity{1};
    return glm::translate(identity, transform.translation) * glm::mat4_cast(transform.rotation) *
           glm::scale(identity, transform.scale);
}

inline glm::quat turn(float radians, glm::vec3 axis) { return glm::angleAxis(radians, glm::normalize(axis)); }

inline testing::AssertionResult is_near(const glm::mat4& actual, const glm::mat4& expected,
                                        float tolerance = 1e-4F) {
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 4; ++row) {
            const float wanted = expected[column][row];
            if (std::abs(actual[column][row] - wanted) <= tolerance * (1 + std::abs(wanted))) continue;
            return testing::AssertionFailure() << "column " << column << ", row " << row << " is "
                                               << actual[column][row] << ", not " << wanted;
        }
    }
    return testing::AssertionSuccess();
}

/// Whether the nodes with a Transform, and only they, have a WorldTransform equal to `world_matrix`.
inline testing::AssertionResult is_propagated(const bough::Scene& scene) {
    for (const bough::Node node : scene.root().descendants()) {
        const auto world = node.try_get<const bough::WorldTransform>();
        if (static_cast<bool>(world) != node.has<bough::Transform>()) {
            return testing::AssertionFailure()
                   << to_string(node) << " has only one of Transform and WorldTransform";
        }
        if (world && world->matrix() != bough::world_matrix(node)) {
            return testing::AssertionFailure() << to_string(node) << " has a stale WorldTransform";
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace support
