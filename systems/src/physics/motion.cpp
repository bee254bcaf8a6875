#include "motion.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace bough::detail::physics {
namespace {

constexpr double steepest_floor = 0.7;  // The y of its normal: about 45 degrees.

/// A way down that is just long enough to reach what the figure touches.
Point probe_for(const Figure& figure) { return {0, -8 * rounding(figure, figure)}; }

}  // namespace

std::optional<WallHit> Motion::first_wall(Point way, Node ignored) const {
    std::optional<WallHit> first;
    world_.find_walls(figure.swept(way), [&](const Nature& wall, const Figure& shape) {
        const std::optional<Impact> impact = sweep(figure, way, shape);
        if (!impact || (first && first->impact.rank <= impact->rank) || !wall.meets(body_) ||
            wall.node == ignored)
            return;
        const bool began_above = figure.area().min.y >= shape.area().max.y - rounding(figure, shape);
        if (!wall.one_way || (began_above && way.y < 0 && impact->normal.y > 0))
            first = {*impact, wall, shape};
    });
    return first;
}

std::optional<Point> Motion::advance(Point way) {
    const std::optional<WallHit> hit = way != Point{0} ? first_wall(way) : std::nullopt;
    figure.centre += hit ? way * hit->impact.share : way;
    if (!hit) return std::nullopt;
    note(*hit);
    return hit->impact.normal;
}

std::pair<double, double> Motion::slide(Point way) {
    constexpr int most_walls = 4;
    std::pair<double, double> normals{0, 0};
    Point previous{0};
    for (int turn = 0; turn < most_walls; ++turn) {
        const Point goal = figure.centre + way;
        const std::optional<Point> normal = advance(way);
        if (!normal) break;
        normals = {std::min(normals.first, normal->y), std::max(normals.second, normal->y)};
        way = goal - figure.centre;
        way -= *normal * glm::dot(way, *normal);
        if (glm::dot(way, std::exchange(previous, *normal)) < -1e-9 * glm::length(way))
            break;  // Wedged between two.
    }
    return normals;
}

std::optional<WallHit> Motion::floor() const {
    const std::optional<WallHit> hit = first_wall(probe_for(figure));
    return hit && hit->impact.normal.y > steepest_floor ? hit : std::nullopt;
}

bool Motion::is_on_ladder() const {
    bool found = false;
    world_.find_all(figure.area(), [&](const Nature& other, const Figure& shape) {
        found = found ||
                (other.ladder && other.node != body_.node && other.meets(body_) && overlap(figure, shape));
    });
    return found;
}

void Motion::ride() {
    std::optional<Nature> carrier;
    std::optional<double> lift;
    // Coming from just above puts it flush again, so that the roundings of a long ride do not add up.
    const Point probe = probe_for(figure);
    const Figure raised{figure.centre - probe, figure.half, figure.radius};
    Point settling{0};
    world_.find_walls(raised.swept(2.0 * probe), [&](const Nature& wall, const Figure& shape) {
        if (wall.shift == Point{0} || !wall.meets(body_)) return;
        const Figure before{shape.centre - wall.shift, shape.half, shape.radius};
        const std::optional<Impact> impact = sweep(raised, 2.0 * probe, before);
        if (impact && impact->normal.y > steepest_floor) {
            carrier = wall;
            settling = probe * (2 * impact->share - 1);
        }
        // A ledge that rises past its feet takes it along.
        const double feet = figure.area().min.y;
        if (wall.one_way && feet >= before.area().max.y && overlap(figure, shape))
            lift = shape.area().max.y - feet;
    });
    const Point way = carrier ? carrier->shift + settling : Point{0, lift.value_or(0)};
    for (const Point part : {Point{0, way.y}, Point{way.x, 0}}) {
        const std::optional<WallHit> hit =
            part != Point{0} ? first_wall(part, carrier ? carrier->node : Node{}) : std::nullopt;
        figure.centre += hit ? part * hit->impact.share : part;
        if (hit) note(*hit);
    }
}

std::optional<WallHit> Motion::overlapped_wall(const Figure& at) const {
    std::optional<WallHit> found;
    world_.find_walls(at.area(), [&](const Nature& wall, const Figure& shape) {
        if (!found && overlap(at, shape) && !wall.one_way && wall.meets(body_)) found = {{}, wall, shape};
    });
    return found;
}

void Motion::leave_walls() {
    std::optional<WallHit> hit = overlapped_wall(figure);
    if (!hit) return;
    const Point way = nearest_free_place() - figure.centre;
    figure.centre += way;
    hit->impact.normal = glm::normalize(way);
    note(*hit);
}

/// Each place that is tried leads to the edges of a wall that it overlaps. Among boxes the nearest free place
/// lies on such edges, so trying the nearest first finds it.
Point Motion::nearest_free_place() const {
    constexpr std::size_t most_tries = 4096;
    // By distance; on a tie the highest, then the rightmost.
    std::set<std::tuple<double, double, double>> waiting{{0, -figure.centre.y, -figure.centre.x}};
    auto tried = waiting;
    const auto consider = [&](Point place) {
        const std::tuple key{glm::distance(place, figure.centre), -place.y, -place.x};
        if (tried.insert(key).second) waiting.insert(key);
    };
    while (!waiting.empty() && tried.size() < most_tries) {
        const auto [distance, down, left] = waiting.extract(waiting.begin()).value();
        const Figure at{{-left, -down}, figure.half, figure.radius};
        const std::optional<WallHit> hit = overlapped_wall(at);
        if (!hit) return at.centre;
        for (const double side : {1, -1}) {
            consider({hit->figure.centre.x + side * clearance(at, hit->figure, 0), at.centre.y});
            consider({at.centre.x, hit->figure.centre.y + side * clearance(at, hit->figure, 1)});
        }
        if (at.radius + hit->figure.radius > 0) consider(at.centre + way_out(at, hit->figure));
    }

    // It is deep in a mass of walls, and goes straight.
    return std::ranges::min(
        {free_place_along(1, 1), free_place_along(0, 1), free_place_along(0, -1), free_place_along(1, -1)},
        {}, [&](Point place) { return glm::distance(place, figure.centre); });
}

Point Motion::free_place_along(int axis, double direction) const {
    Figure at = figure;
    while (const std::optional<WallHit> hit = overlapped_wall(at))
        at.centre[axis] = hit->figure.centre[axis] + direction * clearance(at, hit->figure, axis);
    return at.centre;
}

void Motion::note(const WallHit& hit) {
    const auto own = collisions_.begin() + static_cast<std::ptrdiff_t>(first_collision_);
    if (std::ranges::find(own, collisions_.end(), hit.wall.node, &Collision::other) != collisions_.end())
        return;
    collisions_.push_back(
        {body_.node, hit.wall.node, contact_point(figure, hit.figure, hit.impact.normal), hit.impact.normal});
}

}  // namespace bough::detail::physics
