#pragma once

#include <bough/framework/visitable.hpp>

#include <glm/vec3.hpp>

namespace bough {

struct Velocity : Visitable<Velocity> {
    glm::vec3 linear{0};  ///< Metres per second, in the parent's space.

    Velocity() = default;
    explicit Velocity(glm::vec3 metres_per_second) : linear{metres_per_second} {}
};

BOOST_DESCRIBE_STRUCT(Velocity, (), (linear))

template <>
inline constexpr bool reflection::needs_destructor<Velocity> = false;

}  // namespace bough
