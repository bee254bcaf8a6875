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

/// Says what is left of a way at each wall that it meets.
struct OverGround {
    Point chord;
    bool has_met_a_floor = false;

    Point operator()(Point way, const WallHit& hit) {
        const Point normal = hit.impact.normal;
        if (hit.is_floor()) {  // Only the sideways part counts, so a mover neither creeps nor slows down.
            has_met_a_floor = true;
            return way.x * chord.x > 0 ? Point{way.x, -way.x * normal.x / normal.y} : Point{0};
        }
        const bool is_steep_polygon = normal.y > 0 && hit.figure.corners != nullptr;
        // The rise that a slope has given it must not carry it up a wall.
        if (has_met_a_floor && chord.y <= 0 && (is_steep_polygon || normal.y <= 0)) return Point{0};
        return is_steep_polygon ? Point{-way.y * normal.y / normal.x, way.y} : along_wall(way, hit);
    }
};

/// Along the chord of an exact parabola, so that the frame rate does not change where it gets to.
void fall(Motion& motion, double gravity, double seconds, double until) {
    OverGround deflection{motion.velocity * seconds - Point{0, gravity * seconds * seconds / 2}};
    const auto [lowest, highest] = motion.slide(deflection.chord, until, std::ref(deflection));
    motion.velocity.y -= gravity * seconds;
    const bool has_landed = highest > steepest_floor || (highest > 0 && motion.floor_under(motion.figure));
    if (motion.velocity.y < 0 ? has_landed : lowest < -steepest_floor) motion.velocity.y = 0;
}

/// Puts a mover that has walked down a slope, or over its top, back on the ground.
void keep_to_slope(Motion& motion, const Figure& start) {
    const Point gone = motion.figure.centre - start.centre;
    if (gone.x == 0) return;
    constexpr double steepest_drop = 1.03;  // Of a floor, for each unit across.
    const Point drop =
        Point{0, -std::max(gone.y, 0.0) - steepest_drop * std::abs(gone.x)} + probe_for(start, start);
    const std::optional<WallHit> below = motion.first_wall(drop);
    if (!below || !below->is_floor() || (below->impact.share == 0 && motion.velocity.y == 0)) return;
    const std::optional<WallHit> before = motion.floor_under(start);
    if (!before) return;

    // Among level boxes, it has stepped off an edge.
    bool may_slope = before->impact.normal.x != 0 || below->impact.normal.x != 0 || gone.y > 0;
    motion.find_walls(start.swept(gone).swept(drop),
                      [&](const detail::physics::Nature& /*wall*/, const Figure& shape) {
                          may_slope = may_slope || shape.corners != nullptr;
                      });
    if (!may_slope) return;
    motion.advance(drop);
    motion.velocity.y = 0;
}

/// Under a parent that is turned, up is not the Velocity's own y.
void set_upward_speed(Node mover, Velocity& velocity, float speed) {
    const detail::physics::Body* body = detail::physics::World::of(mover).body_of(mover);
    if (body == nullptr || (body->space.axes[0].y == 0 && body->space.axes[1].x == 0)) {
        velocity.linear.y = speed;
        return;
    }
    const Point in_world = body->space.axes * Point{glm::vec2{velocity.linear}};
    velocity.linear = {body->space.local_direction({in_world.x, speed}, mover), velocity.linear.z};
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
    set_upward_speed(mover, *velocity, speed);
    return true;
}

bool climb(Node mover, float speed) {
    const Ref<Velocity> velocity = mover.get<Velocity>();
    if (!ask_about(mover, [](const Motion& motion) { return motion.is_on_ladder(); })) return false;
    (mover.has<Jumper>() ? mover.get<Jumper>() : mover.add<Jumper>())->climbing = true;
    set_upward_speed(mover, *velocity, speed);
    return true;
}

}  // namespace bough
