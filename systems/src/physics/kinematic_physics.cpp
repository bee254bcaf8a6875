#include <bough/systems/physics/kinematic_physics.hpp>

#include "engine.hpp"
#include "leaving_walls.hpp"
#include "step.hpp"

namespace bough {

namespace physics = detail::physics;

KinematicPhysics::KinematicPhysics(const char* class_name, std::string name, std::string type, std::string id)
    : EntitySystem{name.empty() ? class_name : std::move(name), type.empty() ? class_name : std::move(type),
                   std::move(id)} {}

void KinematicPhysics::run(Node from, const Options& options) {
    physics::run_step(from, options, [&] {
        physics::Step step{from, options.dt};
        const physics::Lent lent{step_, step};
        EntitySystem::run(from, options);
        step.revisit_if_walls_moved([&](physics::Motion& motion) { follow_walls(motion); });
        std::vector<Collision> collisions = step.finish();
        if (reports_by_time) physics::sort_by_time(collisions);
        return collisions;
    });
}

void KinematicPhysics::process_entity(const Collider& /*collider*/, Transform& transform, Velocity& velocity,
                                      Visit& at) {
    if (step_ != nullptr)
        step_->move(at.node(), transform, velocity, [&](physics::Motion& motion) { move(motion, at.dt()); });
}

void ContinuousPhysics::move(physics::Motion& motion, double dt) const {
    leave_walls(motion);
    if (motion.advance(motion.velocity * dt)) motion.velocity = physics::Point{0};
}

void SimplePhysics::move(physics::Motion& motion, double dt) const {
    leave_walls(motion);
    motion.slide(motion.velocity * dt);
}

}  // namespace bough
