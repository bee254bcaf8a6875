#pragma once

#include <bough/components/transform.hpp>
#include <bough/components/velocity.hpp>
#include <bough/scenegraph/entity_system.hpp>

namespace bough {

/// Moves each node that has both a Transform and a Velocity.
class MovementSystem final : public EntitySystem<MovementSystem, Transform, const Velocity> {
public:
    using EntitySystem::EntitySystem;

    static constexpr bool independent = true;

    void process_entity(Transform& transform, const Velocity& velocity, Visit& at) const {
        transform.translation += velocity.linear * at.dt();
    }
};

}  // namespace bough
