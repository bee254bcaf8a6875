#pragma once

#include <bough/framework/visitable.hpp>

#include <glm/vec3.hpp>

namespace bough {

/// A steady push, such as an engine's. It acts until it is changed or removed.
struct Force : Visitable<Force> {
    glm::vec3 newtons{0};  ///< In world space.

    Force() = default;
    explicit Force(glm::vec3 push) : newtons{push} {}
};

BOOST_DESCRIBE_STRUCT(Force, (), (newtons))

template <>
inline constexpr bool reflection::needs_destructor<Force> = false;

}  // namespace bough
