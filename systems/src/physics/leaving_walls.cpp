#include "leaving_walls.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace bough::detail::physics {
namespace {

Point free_place_along(const Motion& motion, int axis, double direction) {
    Figure at = motion.figure;
    while (const std::optional<WallHit> hit = motion.overlapped_wall(at))
        at.centre = exit_along(at, hit->figure, axis, direction);
    return at.centre;
}

/// Each place that is tried leads to the edges of a wall that it overlaps. Among boxes the nearest free place
/// lies on such edges, so trying the nearest first finds it.
Point nearest_free_place(const Motion& motion) {
    constexpr std::size_t most_tries = 4096;
    const Point start = motion.figure.centre;
    // By distance; on a tie the highest, then the rightmost.
    std::set<std::tuple<double, double, double>> waiting{{0, -start.y, -start.x}};
    auto tried = waiting;
    const auto consider = [&](Point place) {
        const std::tuple key{glm::distance(place, start), -place.y, -place.x};
        if (tried.insert(key).second) waiting.insert(key);
    };
    while (!waiting.empty() && tried.size() < most_tries) {
        const auto [distance, down, left] = waiting.extract(waiting.begin()).value();
        const Figure at = motion.figure.at({-left, -down});
        const std::optional<WallHit> hit = motion.overlapped_wall(at);
        if (!hit) return at.centre;
        for (const double side : {1, -1}) {
            consider(exit_along(at, hit->figure, 0, side));
            consider(exit_along(at, hit->figure, 1, side));
        }
        const bool are_boxes =
            at.radius + hit->figure.radius == 0 && at.corners == nullptr && hit->figure.corners == nullptr;
        if (!are_boxes) consider(at.centre + way_out(at, hit->figure));
    }

    // It is deep in a mass of walls, and goes straight.
    return std::ranges::min({free_place_along(motion, 1, 1), free_place_along(motion, 0, 1),
                             free_place_along(motion, 0, -1), free_place_along(motion, 1, -1)},
                            {}, [&](Point place) { return glm::distance(place, start); });
}

}  // namespace

void leave_walls(Motion& motion) {
    std::optional<WallHit> hit = motion.overlapped_wall(motion.figure);
    if (!hit) return;
    const Point way = nearest_free_place(motion) - motion.figure.centre;
    motion.figure.centre += way;
    hit->impact.normal = glm::normalize(way);
    motion.note(*hit);
}

}  // namespace bough::detail::physics
