#include <bough/systems/physics/platformer_physics.hpp>

#include "motion.hpp"

namespace bough {
namespace {

using detail::physics::Motion;
using detail::physics::Point;

/// Lets `ask` look at the mover where it stands.
template <class Ask>
auto ask_about(Node mover, Ask ask) {
    auto& world = detail::physics::World::of(mover);
    const detail::physics::Body* body = world.body_of(mover);
    if (body == nullptr) detail::physics::refuse_body(mover, "it has no Collider, or is switched off");
    std::vector<Collision> none;
    return ask(Motion{world, *body, Point{0}, none});
}

/// Along the chord of an exact parabola, so that the frame rate does not change where it gets to.
void fall(Motion& motion, double gravity, double seconds) {
    const auto [lowest, highest] =
        motion.slide(motion.velocity * seconds - Point{0, gravity * seconds * seconds / 2});
    motion.velocity.y -= gravity * seconds;
    if ((highest > 0.7 && motion.velocity.y < 0) || (lowest < -0.7 && motion.velocity.y > 0))
        motion.velocity.y = 0;
}

bool has_footing(Node mover) {
    const auto jumper = mover.try_get<const Jumper>();
    return (jumper && jumper->climbing) || floor_under(mover);
}

}  // namespace

void PlatformerPhysics::move(Motion& motion, double dt) const {
    motion.ride();
    motion.leave_walls();
    const auto jumper = motion.node().try_get<Jumper>();
    const bool climbing = jumper && jumper->climbing && motion.is_on_ladder();

    // A chord across the top of a jump would cut its height.
    const double pull = climbing ? 0 : gravity;
    const double rising = pull > 0 ? std::clamp(motion.velocity.y / pull, 0.0, dt) : 0;
    if (rising > 0) fall(motion, pull, rising);
    if (rising < dt) fall(motion, pull, dt - rising);

    if (!jumper) return;
    jumper->climbing = climbing && motion.is_on_ladder();
    if (jumper->climbing || (jumper->air_jumps_used > 0 && motion.velocity.y <= 0 && motion.floor()))
        jumper->air_jumps_used = 0;
}

Node floor_under(Node mover) {
    const auto floor = ask_about(mover, [](const Motion& motion) { return motion.floor(); });
    return floor ? floor->wall.node : Node{};
}

bool can_jump(Node mover) {
    const auto jumper = mover.try_get<const Jumper>();
    return has_footing(mover) || (jumper && jumper->air_jumps_used < jumper->air_jumps);
}

bool jump(Node mover, float speed) {
    const Ref<Velocity> velocity = mover.get<Velocity>();
    if (!can_jump(mover)) return false;
    if (const auto jumper = mover.try_get<Jumper>()) {
        jumper->air_jumps_used = has_footing(mover) ? 0 : jumper->air_jumps_used + 1;
        jumper->climbing = false;
    }
    velocity->linear.y = speed;
    return true;
}

bool climb(Node mover, float speed) {
    const Ref<Velocity> velocity = mover.get<Velocity>();
    if (!ask_about(mover, [](const Motion& motion) { return motion.is_on_ladder(); })) return false;
    (mover.has<Jumper>() ? mover.get<Jumper>() : mover.add<Jumper>())->climbing = true;
    velocity->linear.y = speed;
    return true;
}

}  // namespace bough
