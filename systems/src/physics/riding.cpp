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

/// Where the foothold's spot is now, in the space of its frame.
Point place_of(const Foothold& hold, const ParentSpace& frame) {
    const ParentSpace wall = space_inside(hold.wall);
    return within(frame, wall.origin + wall.axes * std::bit_cast<Point>(hold.spot));
}

/// None if the wall moves the rider anyway, as its ancestor.
std::optional<Foothold> foothold_on(const WallHit& hit, const Figure& feet, Node rider) {
    Foothold hold{hit.wall.node, common_ancestor(hit.wall.node, rider)};
    if (hold.frame == hold.wall) return std::nullopt;
    // Only a polygon turns, and takes its rider round with it.
    if (!hit.wall.tiles) {
        const Point spot =
            hit.figure.corners != nullptr
                ? within(space_inside(hold.wall), contact_point(feet, hit.figure, hit.impact.normal))
                : Point{hold.wall.get<const Collider>()->offset};
        hold.spot = {spot.x, spot.y};
    }
    const Point place = place_of(hold, space_inside(hold.frame));
    hold.place = {place.x, place.y};
    return std::isfinite(place.x + place.y) ? std::optional{hold} : std::nullopt;
}

/// Finds the way that moving walls take a mover.
class Ride {
public:
    explicit Ride(const Figure& figure) : figure_{figure} {}

    Node carrier;
    Point way{0};

    void consider(const Nature& wall, const Figure& shape, Point shift) {
        // Coming from just above puts it flush again, so that the roundings of a long ride do not add up.
        // A polygon may have tilted, so that another corner of the rider's now rests on it.
        const Point probe =
            probe_for(figure_, shape) - Point{0, shape.corners != nullptr ? glm::length(shift) : 0};
        const std::optional<Impact> standing = sweep(figure_.moved(shift - probe), 2.0 * probe, shape);
        if (standing && standing->normal.y > steepest_floor)
            return offer(wall.node, shift + probe * (2 * standing->share - 1));

        // A ledge that rises past its feet takes it along.
        const std::optional<Impact> passing =
            wall.one_way ? sweep(figure_.moved(shift), {0, -shift.y}, shape) : std::nullopt;
        if (passing && passing->normal.y > steepest_floor)
            offer(wall.node, {shift.x, shift.y * (1 - passing->share)});
    }

private:
    /// Of several, the one that goes highest has its way.
    void offer(Node wall, Point offered) {
        if (carrier && std::pair{offered.y, offered.x} <= std::pair{way.y, way.x}) return;
        carrier = wall;
        way = offered;
    }

    Figure figure_;
};

}  // namespace

void ride(Motion& motion, bool others_too) {
    const Node rider = motion.node();
    Ride ride{motion.figure};
    boost::container::small_vector<Node, 4> remembered;
    const auto footing = rider.try_get<const PlatformerFooting>();
    for (const Foothold& hold : footing ? std::span{footing->floors} : std::span<const Foothold>{}) {
        if (!hold.wall || &hold.wall.scene() != &rider.scene() ||
            hold.frame != common_ancestor(hold.wall, rider))
            continue;
        remembered.push_back(hold.wall);
        const ParentSpace frame = space_inside(hold.frame);
        const Point shift = frame.axes * (place_of(hold, frame) - std::bit_cast<Point>(hold.place));
        if (shift == Point{0} || !std::isfinite(shift.x + shift.y)) continue;
        const Area area =
            motion.figure.swept(shift).swept(probe_for(motion.figure.moved(shift), motion.figure));
        motion.find_walls(area, [&](const Nature& wall, const Figure& shape) {
            if (wall.node == hold.wall) ride.consider(wall, shape, shift);
        });
    }

    if (others_too && motion.world().has_moving_walls()) {
        const Figure before = motion.figure.moved(-motion.body().shift);
        motion.find_walls(before.swept(probe_for(before, before)),
                          [&](const Nature& wall, const Figure& shape) {
                              if (wall.shift != Point{0} && std::ranges::count(remembered, wall.node) == 0 &&
                                  !is_below(rider, wall.node))
                                  ride.consider(wall, shape, wall.shift - motion.body().shift);
                          });
    }
    motion.advance({0, ride.way.y}, motion.time, ride.carrier);
    motion.advance({ride.way.x, 0}, motion.time, ride.carrier);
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
