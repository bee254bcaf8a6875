#include "motion.hpp"

#include <algorithm>
#include <tuple>

namespace bough::detail::physics {
namespace {

/// Ties go by place, so that the order owes nothing to the history of the broad phase.
bool comes_first(const WallHit& hit, const std::optional<WallHit>& other) {
    const auto key = [](const WallHit& of) {
        return std::tuple{of.impact.rank, of.figure.centre.x, of.figure.centre.y};
    };
    return !other || key(hit) < key(*other);
}

/// Whether a wall stops a figure that runs into it.
bool blocks(const WallHit& hit, const Figure& figure, Point way) {
    if (!hit.wall.one_way) return true;
    if (hit.figure.corners != nullptr) return hit.is_floor();
    const bool began_above = figure.area().min.y >= hit.figure.area().max.y - rounding(figure, hit.figure);
    return began_above && way.y < 0 && hit.impact.normal.y > 0;
}

}  // namespace

Point along_wall(Point way, const WallHit& hit) {
    return way - hit.impact.normal * glm::dot(way, hit.impact.normal);
}

Point probe_for(const Figure& figure, const Figure& wall) { return {0, -8 * rounding(figure, wall)}; }

std::optional<WallHit> Motion::first_wall(Point way, Node ignored) const {
    std::optional<WallHit> first;
    find_walls(figure.swept(way), [&](const Nature& wall, const Figure& shape) {
        const std::optional<Impact> impact = wall.node != ignored ? sweep(figure, way, shape) : std::nullopt;
        if (!impact) return;
        if (const WallHit hit{*impact, wall, shape}; comes_first(hit, first) && blocks(hit, figure, way))
            first = hit;
    });
    return first;
}

std::optional<WallHit> Motion::overlapped_wall(const Figure& at) const {
    std::optional<WallHit> found;
    find_walls(at.area(), [&](const Nature& wall, const Figure& shape) {
        if (wall.one_way || !overlap(at, shape)) return;
        if (const WallHit hit{{}, wall, shape}; comes_first(hit, found)) found = hit;
    });
    return found;
}

std::optional<WallHit> Motion::advance(Point way, double until, Node ignored) {
    std::optional<WallHit> hit = way != Point{0} ? first_wall(way, ignored) : std::nullopt;
    const double share = hit ? hit->impact.share : 1;
    figure.centre += way * share;
    time += (until - time) * share;
    if (!hit) return hit;
    // On a slope the roundings would add up, until it caught on the next piece.
    figure.centre +=
        hit->impact.depth * (hit->is_floor() ? Point{0, 1 / hit->impact.normal.y} : hit->impact.normal);
    note(*hit);
    return hit;
}

std::pair<double, double> Motion::slide(Point way, double until,
                                        const std::function<Point(Point, const WallHit&)>& deflect) {
    constexpr int most_walls = 8;
    std::pair<double, double> normals{0, 0};
    Point previous{0};
    for (int turn = 0; turn < most_walls; ++turn) {
        const Point goal = figure.centre + way;
        const std::optional<WallHit> hit = advance(way, until);
        if (!hit) break;
        const Point normal = hit->impact.normal;
        normals = {std::min(normals.first, normal.y), std::max(normals.second, normal.y)};
        way = deflect(goal - figure.centre, *hit);
        if (glm::dot(way, std::exchange(previous, normal)) < -1e-9 * glm::length(way))
            break;  // Wedged between two.
    }
    time = until;
    return normals;
}

std::optional<WallHit> Motion::floor_under(const Figure& at) const {
    std::optional<WallHit> floor;
    std::array<std::optional<WallHit>, 2> sides;
    find_walls(at.swept(probe_for(at, at)), [&](const Nature& wall, const Figure& shape) {
        const Point probe = probe_for(at, shape);
        const std::optional<Impact> impact = sweep(at.moved(-probe), 2.0 * probe, shape);
        if (!impact || impact->normal.y <= 0) return;
        const WallHit hit{*impact, wall, shape};
        std::optional<WallHit>& best = hit.is_floor() ? floor : sides.at(impact->normal.x > 0 ? 1 : 0);
        if (comes_first(hit, best) && blocks(hit, at, probe)) best = hit;
    });
    return floor || !sides[1] ? floor : sides[0];
}

bool Motion::is_on_ladder() const {
    bool found = false;
    world_.find_all(figure.area(), [&](const Nature& other, const Figure& shape) {
        found = found || (other.ladder && other.node != body_.node && other.meets(body_) &&
                          overlap(figure, shape) && !is_below(other.node, body_.node));
    });
    return found;
}

void Motion::note(const WallHit& hit) {
    if (time < 1) {
        bend_time_ = time;
        bend_place_ = figure.centre;
    }
    const auto own = collisions_.begin() + static_cast<std::ptrdiff_t>(first_collision_);
    if (std::ranges::find(own, collisions_.end(), hit.wall.node, &Collision::other) != collisions_.end())
        return;
    collisions_.push_back({body_.node, hit.wall.node, contact_point(figure, hit.figure, hit.impact.normal),
                           hit.impact.normal, static_cast<float>(time)});
}

Bend Motion::bend() const {
    const Point start = body_.figure.centre - body_.shift;
    const Point shift = figure.centre - start;
    if (!bend_place_ || shift == Point{0}) return {};
    return {bend_time_, std::clamp(glm::dot(*bend_place_ - start, shift) / glm::dot(shift, shift), 0.0, 1.0)};
}

}  // namespace bough::detail::physics
