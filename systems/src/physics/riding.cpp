#include "riding.hpp"

#include <bough/components/detail/footing.hpp>
#include <bough/systems/world_matrix.hpp>

#include <boost/container/small_vector.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <tuple>

namespace bough::detail::physics {
namespace {

using Footholds = boost::container::small_vector<Foothold, 4>;

std::size_t depth_of(Node node) {
    std::size_t depth = 0;
    while ((node = node.parent())) ++depth;
    return depth;
}

Node common_ancestor(Node a, Node b) {
    if (a.parent() == b.parent()) return a.parent();
    const std::size_t a_depth = depth_of(a);
    const std::size_t b_depth = depth_of(b);
    for (std::size_t depth = a_depth; depth > b_depth; --depth) a = a.parent();
    for (std::size_t depth = b_depth; depth > a_depth; --depth) b = b.parent();
    for (; a != b; b = b.parent()) a = a.parent();
    return a;
}

ParentSpace space_inside(Node node) { return {world_matrix(node), 0}; }

/// From a point of the world to a node's own space. It is no number if that space is flat.
Point within(const ParentSpace& space, Point point) {
    return glm::inverse(space.axes) * (point - space.origin);
}

/// A wall that is made to face the other way leaves its rider where that is.
ParentSpace unmirrored_space_inside(Node node) {
    ParentSpace space = space_inside(node);
    if (glm::determinant(space.axes) < 0) space.axes[0] *= -1;
    return space;
}

/// Where the foothold's spot is now, in the space of its frame.
Point place_of(const Foothold& hold, const ParentSpace& frame) {
    const ParentSpace wall = unmirrored_space_inside(hold.wall);
    return within(frame, wall.origin + wall.axes * std::bit_cast<Point>(hold.spot));
}

/// None if the wall moves the rider anyway, as its ancestor.
std::optional<Foothold> foothold_on(const WallHit& hit, const Figure& feet, Node rider) {
    Foothold hold{hit.wall.node, common_ancestor(hit.wall.node, rider)};
    if (hold.frame == hold.wall) return std::nullopt;
    // Only a polygon turns, and takes its rider round with it.
    if (!hit.wall.tiles) {
        const Point in_world = hit.figure.corners != nullptr
                                   ? contact_point(feet, hit.figure, hit.impact.normal)
                                   : hit.figure.centre;
        const bool is_centred =
            hit.figure.corners == nullptr && hold.wall.get<const Collider>()->offset == glm::vec2{0};
        const Point spot = is_centred ? Point{0} : within(unmirrored_space_inside(hold.wall), in_world);
        hold.spot = {spot.x, spot.y};
    }
    const Point place = place_of(hold, space_inside(hold.frame));
    hold.place = {place.x, place.y};
    return std::isfinite(place.x + place.y) ? std::optional{hold} : std::nullopt;
}

/// Finds the way that moving walls take a mover, and goes it.
class Ride {
public:
    explicit Ride(Motion& motion) : motion_{motion}, rider_{motion.node()} {}

    void consider_remembered(const Foothold& hold) {
        if (!hold.wall || !hold.frame || &hold.wall.scene() != &rider_.scene()) return;
        // If one of the two has a new parent, that may have moved the rider already.
        const bool has_same_frame = hold.frame == common_ancestor(hold.wall, rider_);
        if (!has_same_frame && motion_.floor_under(motion_.figure)) return;
        if (has_same_frame) remembered_.push_back(hold.wall);

        const ParentSpace frame = space_inside(hold.frame);
        const Point shift = frame.axes * (place_of(hold, frame) - std::bit_cast<Point>(hold.place));
        if (shift == Point{0} || !std::isfinite(shift.x + shift.y)) return;
        const Figure& figure = motion_.figure;
        motion_.find_walls(figure.swept(shift).swept(probe_for(figure.moved(shift), figure)),
                           [&](const Nature& wall, const Figure& shape) {
                               if (wall.node == hold.wall) consider(wall, shape, shift);
                           });
    }

    void consider_those_of_this_step() {
        const Point inherited = motion_.body().shift;
        const Figure before = motion_.figure.moved(-inherited);
        motion_.find_walls(
            before.swept(probe_for(before, before)), [&](const Nature& wall, const Figure& shape) {
                if (wall.shift != Point{0} && std::ranges::count(remembered_, wall.node) == 0 &&
                    !is_below(rider_, wall.node))
                    consider(wall, shape, wall.shift - inherited);
            });
    }

    void go() {
        if (!carrier_) return;
        // The platform's other pieces have moved too, so only where a short way ends must be free.
        Figure& figure = motion_.figure;
        const bool is_short = glm::all(glm::lessThan(glm::abs(way_), figure.half + figure.radius));
        if (is_short && !meets_a_still_ledge() && !motion_.overlapped_wall(figure.moved(way_))) {
            figure.centre += way_;
            return;
        }
        motion_.advance({0, way_.y}, motion_.time, carrier_);
        motion_.advance({way_.x, 0}, motion_.time, carrier_);
    }

private:
    void consider(const Nature& wall, const Figure& shape, Point shift) {
        moving_.push_back(wall.node);
        // Coming from just above puts it flush again, so that the roundings of a long ride do not add up.
        // A polygon may have tilted, so that another corner of the rider's now rests on it.
        const Figure carried = motion_.figure.moved(shift);
        const Point probe =
            probe_for(carried, shape) - Point{0, shape.corners != nullptr ? glm::length(shift) : 0};
        const std::optional<Impact> standing = sweep(carried.moved(-probe), 2.0 * probe, shape);
        if (standing && standing->normal.y > steepest_floor)
            return offer(wall.node, shift + probe * (2 * standing->share - 1));

        // A ledge that rises past its feet takes it along.
        const std::optional<Impact> passing =
            wall.one_way ? sweep(carried, {0, -shift.y}, shape) : std::nullopt;
        if (passing && passing->normal.y > steepest_floor)
            offer(wall.node, {shift.x, shift.y * (1 - passing->share)});
    }

    /// Of several, the one that goes highest has its way.
    void offer(Node wall, Point way) {
        if (carrier_ && std::pair{way.y, way.x} <= std::pair{way_.y, way_.x}) return;
        carrier_ = wall;
        way_ = way;
    }

    bool meets_a_still_ledge() const {
        const std::optional<WallHit> hit =
            way_.y < 0 ? motion_.first_wall({0, way_.y}, carrier_) : std::nullopt;
        return hit && hit->wall.one_way && std::ranges::count(moving_, hit->wall.node) == 0;
    }

    Motion& motion_;
    Node rider_;
    boost::container::small_vector<Node, 4> remembered_;
    boost::container::small_vector<Node, 4> moving_;
    Node carrier_;
    Point way_{0};
};

}  // namespace

void ride(Motion& motion, bool others_too) {
    Ride ride{motion};
    if (motion.node().has<PlatformerFooting>()) {
        for (const Foothold& hold : motion.node().get<const PlatformerFooting>()->floors)
            ride.consider_remembered(hold);
    }
    if (others_too && motion.world().has_moving_walls()) ride.consider_those_of_this_step();
    ride.go();
}

void remember_footing(const Motion& motion) {
    const Node rider = motion.node();
    const Figure& figure = motion.figure;
    // A ledge further down may rise past its feet before the next step.
    const Point reach{0, -2 * (figure.half.y + figure.radius)};
    boost::container::small_vector<WallHit, 4> hits;
    motion.find_walls(
        figure.swept(reach + probe_for(figure, figure)), [&](const Nature& wall, const Figure& shape) {
            const Point probe = probe_for(figure, shape);
            const std::optional<Impact> impact =
                sweep(figure.moved(-probe), 2.0 * probe + (wall.one_way ? reach : Point{0}), shape);
            if (impact && impact->normal.y > steepest_floor) hits.push_back({*impact, wall, shape});
        });
    std::ranges::sort(hits, {},
                      [](const WallHit& hit) { return std::pair{hit.figure.centre.x, hit.figure.centre.y}; });

    Footholds floors;
    for (const WallHit& hit : hits) {
        if (std::ranges::count(floors, hit.wall.node, &Foothold::wall) > 0) continue;
        if (const std::optional<Foothold> hold = foothold_on(hit, figure, rider)) floors.push_back(*hold);
    }
    if (!rider.has<PlatformerFooting>()) {
        if (floors.empty()) return;
        rider.add<PlatformerFooting>();
    }
    if (!std::ranges::equal(floors, rider.get<const PlatformerFooting>()->floors))
        rider.get<PlatformerFooting>()->floors.assign(floors.begin(), floors.end());
}

}  // namespace bough::detail::physics
