#pragma once

#include <bough/systems/physics/collision.hpp>

#include <span>

namespace bough::detail::physics {

class ContactTracker;

/// Tells each side's listeners, and keeps the collisions for CollisionSystems. The scene must be frozen.
void report(const Scene& scene, std::span<const Collision> collisions, ContactTracker* contacts = nullptr);

/// Collisions are kept for a few steps, so that several engines can run before a CollisionSystem does.
void begin_log_step(const Scene& scene);

}  // namespace bough::detail::physics
