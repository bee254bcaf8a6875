#pragma once

#include <bough/components/force.hpp>
#include <bough/components/rigid_body.hpp>
#include <bough/components/velocity.hpp>
#include <bough/scenegraph/entity_system.hpp>

namespace bough {

/// Changes each body's Velocity by gravity, its Force and its drag; MovementSystem then moves it.
/// A body without mass is brought to rest. A negative mass or drag is an error.
class DynamicsSystem final
    : public EntitySystem<DynamicsSystem, const RigidBody, Velocity, Optional<const Force>> {
public:
    using EntitySystem::EntitySystem;

    glm::vec3 gravity{0, -9.81F, 0};  ///< Metres per second squared, in world space.

    void process_entity(const RigidBody& body, Velocity& velocity, const Force* force, Visit& at) const;
};

BOOST_DESCRIBE_STRUCT(DynamicsSystem, (), (gravity))

}  // namespace bough
