#pragma once

#include <bough/components/rigid_body.hpp>
#include <bough/scenegraph/visitor.hpp>

namespace bough {

/// Makes every body weightless: sets its mass to zero, and does nothing else.
///
///     body.accept(gravity)          hop one: RigidBody::accept
///         gravity.visit(*this)      hop two: GravitySystem::apply(RigidBody&)
class GravitySystem final : public Visitor<GravitySystem, RigidBody> {
public:
    using Visitor::Visitor;

    static constexpr bool independent = true;  ///< No body depends on another, so any order will do.

    void apply(RigidBody& body) const { body.mass = 0; }
};

}  // namespace bough
