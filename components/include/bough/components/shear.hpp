#pragma once

#include <bough/framework/visitable.hpp>

#include <glm/mat3x3.hpp>

namespace bough {

/// The rare part of a local matrix that a Transform cannot hold: local = T * R * S * matrix.
/// It counts only on a node that has a Transform.
struct Shear : Visitable<Shear> {
    glm::mat3 matrix{1};

    Shear() = default;
    explicit Shear(const glm::mat3& remainder) : matrix{remainder} {}
};

BOOST_DESCRIBE_STRUCT(Shear, (), (matrix))

template <>
inline constexpr bool reflection::needs_destructor<Shear> = false;

}  // namespace bough
