#pragma once

#include <bough/framework/visitable.hpp>

namespace bough {

struct RigidBody : Visitable<RigidBody> {
    float mass = 100;  ///< Kilograms.
    float drag = 5;    ///< Newtons for each metre per second.

    RigidBody() = default;
    explicit RigidBody(float kilograms) : mass{kilograms} {}
    RigidBody(float kilograms, float drag_coefficient) : mass{kilograms}, drag{drag_coefficient} {}
};

BOOST_DESCRIBE_STRUCT(RigidBody, (), (mass, drag))

template <>
inline constexpr bool reflection::needs_destructor<RigidBody> = false;

}  // namespace bough
