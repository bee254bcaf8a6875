#include <bough/systems/physics/platformer_physics.hpp>

#include "leaving_walls.hpp"
#include "riding.hpp"

namespace bough {
namespace {

using detail::physics::Figure;
using detail::physics::Motion;
using detail::physics::Point;
using detail::physics::steepest_floor;
using detail::physics::WallHit;

/// Lets `ask` look at the mover where it stands, or will once it has followed its platform.
template <class Ask>
std::invoke_result_t<Ask, const Motion&> ask_about(Node mover, Ask ask) {
    auto& world = detail::physics::World::of(mover);
    const detail::physics::Body* body = world.body_of(mover);
    if (body == nullptr && mover.has<Collider>() && detail::physics::is_collapsed(mover)) return {};
    if (body == nullptr) detail::physics::refuse_body(mover, "it has no Collider, or is switched off");
    std::vector<Collision> unreported;
    Motion motion{world, *body, Point{0}, unreported};
    ride(motion, false);
    return ask(motion);
}

/// On a floor, only the sideways part of a way counts, so a mover neither creeps nor slows down there. On a
/// steep polygon, only the vertical part does, so it cannot be climbed.
Point over_ground(Point way, const WallHit& hit, double heading) {
    const Point normal = hit.impact.normal;
    if (hit.is_floor()) return way.x * heading > 0 ? Point{way.x, -way.x * normal.x / normal.y} : Point{0};
    if (normal.y > 0 && hit.figure.corners != nullptr) return {-way.y * normal.y / normal.x, way.y};
    return along_wall(way, hit);
}

/// Along the chord of an exact parabola, so that the frame rate does not change where it gets to.
void fall(Motion& motion, double gravity, double seconds, double until) {
    const Point chord = motion.velocity * seconds - Point{0, gravity * seconds * seconds / 2};
    const auto [lowest, highest] = motion.slide(
        chord, until, [&](Point way, const WallHit& hit) { return over_ground(way, hit, chord.x); });
    motion.velocity.y -= gravity * seconds;
    const bool has_landed = highest > steepest_floor || (highest > 0 && motion.floor_under(motion.figure));
    if (motion.velocity.y < 0 ? has_landed : lowest < -steepest_floor) motion.velocity.y = 0;
}

/// Puts a mover that has walked down a slope, or over its top, back on the ground.
void keep_to_slope(Motion& motion, const Figure& start) {
    const Point gone = motion.figure.centre - start.centre;
    const std::optional<WallHit> before = gone.x != 0 ? motion.floor_under(start) : std::nullopt;
    if (!before) return;
    constexpr double steepest_drop = 1.03;  // Of a floor, for each unit across.
    const Point drop = Point{0, -std::max(gone.y, 0.0) - steepest_drop * std::abs(gone.x)} +
                       probe_for(motion.figure, before->figure);
    const std::optional<WallHit> below = motion.first_wall(drop);
    if (!below || !below->is_floor()) return;
    const bool is_level = before->impact.normal.x == 0 && below->impact.normal.x == 0 && gone.y <= 0;
    if (is_level) return;  // It has stepped off an edge, if anything.
    motion.advance(drop);
    motion.velocity.y = 0;
}

bool has_footing(Node mover) {
    const auto jumper = mover.try_get<const Jumper>();
    return (jumper && jumper->climbing) || floor_under(mover);
}

}  // namespace

void PlatformerPhysics::move(Motion& motion, double dt) const {
    ride(motion, true);
    leave_walls(motion);
    const auto jumper = motion.node().try_get<Jumper>();
    const bool climbing = jumper && jumper->climbing && motion.is_on_ladder();

    // A chord across the top of a jump would cut its height.
    const double pull = climbing ? 0 : gravity;
    const double rising = pull > 0 ? std::clamp(motion.velocity.y / pull, 0.0, dt) : 0;
    const Figure start = motion.figure;
    if (rising > 0) fall(motion, pull, rising, rising / dt);
    if (rising < dt) fall(motion, pull, dt - rising, 1);
    if (pull > 0 && rising == 0) keep_to_slope(motion, start);
    remember_footing(motion);

    if (!jumper) return;
    jumper->climbing = climbing && motion.is_on_ladder();
    if (jumper->climbing ||
        (jumper->air_jumps_used > 0 && motion.velocity.y <= 0 && motion.floor_under(motion.figure)))
        jumper->air_jumps_used = 0;
}

void PlatformerPhysics::follow_walls(Motion& motion) const {
    ride(motion, false);
    remember_footing(motion);
}

Node floor_under(Node mover) {
    const auto floor =
        ask_about(mover, [](const Motion& motion) { return motion.floor_under(motion.figure); });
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
