#pragma once

#include <bough/framework/visitable.hpp>

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace bough {

/// Places a node in its parent's space: scaled first, then rotated, then translated.
struct Transform : Visitable<Transform> {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};  ///< Of unit length; it is not normalized for you.
    glm::vec3 scale{1};

    Transform() = default;
    explicit Transform(glm::vec3 offset, glm::quat turn = {1, 0, 0, 0}, glm::vec3 stretch = glm::vec3{1})
        : translation{offset}, rotation{turn}, scale{stretch} {}
};

BOOST_DESCRIBE_STRUCT(Transform, (), (translation, rotation, scale))

template <>
inline constexpr bool reflection::needs_destructor<Transform> = false;

}  // namespace bough
