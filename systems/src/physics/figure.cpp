#include "figure.hpp"

#include "polygon_obstruction.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace bough::detail::physics {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double side_of(double offset) { return offset < 0 ? -1 : 1; }

/// Where `a`'s centre would be in touch with `b`, around the origin, and `less` further in.
struct Obstruction {
    Point half;
    double radius;

    Obstruction(const Figure& a, const Figure& b, double less)
        : half{a.half + b.half}, radius{a.radius + b.radius - less} {
        if (radius < 0) half += std::exchange(radius, 0);
    }

    Point from_core(Point point) const { return point - glm::clamp(point, -half, half); }

    bool contains(Point point) const {
        if (radius == 0) return std::abs(point.x) < half.x && std::abs(point.y) < half.y;
        return glm::dot(from_core(point), from_core(point)) < radius * radius;
    }

    /// When a line enters the band that it covers on one axis.
    double band_entry(Point start, Point way, int axis) const {
        const double reach = half[axis] + radius;
        if (way[axis] == 0) return std::abs(start[axis]) < reach ? -never : never;
        return (-side_of(way[axis]) * reach - start[axis]) / way[axis];
    }

    /// When a line enters it, which may be before its start; `never` if it misses, or has left by then.
    double entry(Point start, Point way) const {
        const double enters = std::max(band_entry(start, way, 0), band_entry(start, way, 1));
        const double leaves = -std::max(band_entry(start, -way, 0), band_entry(start, -way, 1));
        if (enters >= leaves || leaves <= 0) return never;
        const Point first = start + way * std::max(enters, 0.0);
        if (radius == 0 || std::abs(first.x) <= half.x || std::abs(first.y) <= half.y) return enters;

        return circle_entry(start - glm::clamp(first, -half, half), way, radius);
    }
};

bool has_polygon(const Figure& a, const Figure& b) { return a.corners != nullptr || b.corners != nullptr; }

/// Whether they overlap by more than that, which may be negative.
bool overlap_by(const Figure& a, const Figure& b, double depth) {
    if (has_polygon(a, b)) return PolygonObstruction{a, b}.nearest(a.centre - b.centre).distance < -depth;
    return Obstruction{a, b, depth}.contains(a.centre - b.centre);
}

}  // namespace

Figure polygon_of(Corners& corners, double radius) {
    Area box{corners.front(), corners.front()};
    double twice_area = 0;
    for (Point previous = corners.back() - corners.front(); const Point corner : corners) {
        box = {glm::min(box.min, corner), glm::max(box.max, corner)};
        const Point next = corner - corners.front();
        twice_area += previous.x * next.y - previous.y * next.x;
        previous = next;
    }
    if (twice_area < 0) std::ranges::reverse(corners);
    const Point centre = (box.min + box.max) / 2.0;
    for (Point& corner : corners) corner -= centre;
    return {centre, box.max - centre, radius, box.min != box.max ? &corners : nullptr};
}

double circle_entry(Point start, Point way, double radius) {
    const double nearest = -glm::dot(start, way) / glm::dot(way, way);
    const Point miss = start + way * nearest;
    const double chord = (radius * radius - glm::dot(miss, miss)) / glm::dot(way, way);
    return chord > 0 && nearest > 0 ? nearest - std::sqrt(chord) : never;
}

double rounding(const Figure& a, const Figure& b) {
    const Point size = glm::abs(a.centre) + a.half + a.radius;
    const Point other = glm::abs(b.centre) + b.half + b.radius;
    // Taken on the axis where it is less, so that a long wall is no softer than a short one.
    return std::numeric_limits<float>::epsilon() * (std::max(size.x, size.y) + std::min(other.x, other.y));
}

bool overlap(const Figure& a, const Figure& b) { return overlap_by(a, b, rounding(a, b)); }

bool touch(const Figure& a, const Figure& b) { return overlap_by(a, b, -4 * rounding(a, b)); }

Point way_out(const Figure& a, const Figure& b) {
    if (has_polygon(a, b)) {
        const auto [distance, normal] = PolygonObstruction{a, b}.nearest(a.centre - b.centre);
        return -distance * normal;
    }
    const Obstruction obstruction{a, b, 0};
    const Point offset = a.centre - b.centre;
    if (const Point outside = obstruction.from_core(offset); outside != Point{0})
        return outside * (obstruction.radius / glm::length(outside) - 1);
    const Point depth = obstruction.half + obstruction.radius - glm::abs(offset);
    return depth.x < depth.y ? Point{side_of(offset.x) * depth.x, 0} : Point{0, side_of(offset.y) * depth.y};
}

Point exit_along(const Figure& a, const Figure& b, int axis, double direction) {
    const Obstruction around{a, b, 0};
    const double across = around.from_core(a.centre - b.centre)[1 - axis];
    Point place = a.centre;
    place[axis] = b.centre[axis] +
                  direction * (around.half[axis] +
                               std::sqrt(std::max(0.0, around.radius * around.radius - across * across)));
    if (!has_polygon(a, b)) return place;

    // That is clear of the box around the polygon, so come back from further out.
    const Point back = 2.0 * (a.centre - place);
    const double share = PolygonObstruction{a, b}.entry(a.centre - back - b.centre, back, 0);
    return share < 1 ? a.centre + back * (share - 1) : place;
}

std::optional<Impact> sweep(const Figure& a, Point way, const Figure& b) {
    const double slack = rounding(a, b);
    const Point start = a.centre - b.centre;
    if (has_polygon(a, b)) return PolygonObstruction{a, b}.sweep(start, way, slack);
    const Obstruction deep{a, b, slack};
    if (way == Point{0} || deep.contains(start) || deep.entry(start, way) >= 1) return std::nullopt;

    const Obstruction exact{a, b, 0};
    const double share = std::clamp(exact.entry(start, way), 0.0, 1.0);
    const Point place = start + way * share;
    const Point beyond = glm::abs(place) - exact.half;
    const bool on_corner = beyond.x > -slack && beyond.y > -slack;
    const double rank = share + (on_corner ? 4 * slack / glm::length(way) : 0);
    if (deep.radius > 0) return Impact{share, glm::normalize(exact.from_core(place)), rank};

    const bool vertical = beyond.y > -slack && place.y * way.y < 0;
    const int axis = vertical || way.x == 0 ? 1 : 0;
    Point normal{0};
    normal[axis] = -side_of(way[axis]);
    return Impact{share, normal, rank};
}

std::optional<Impact> cross(Point from, Point way, const Figure& b) {
    const double slack = rounding({from}, b);
    std::optional<Impact> impact = sweep({from}, way, b);
    if (impact || b.radius > 0) return impact;
    impact = sweep({from, Point{2 * slack}}, way, b);
    if (impact) impact->rank += 8 * slack / glm::length(way);
    return impact;
}

Point contact_point(const Figure& a, const Figure& b, Point normal) {
    if (has_polygon(a, b)) return polygon_contact_point(a, b, normal);
    Point on_core = glm::clamp(a.centre - b.centre, -b.half, b.half);
    for (const int axis : {0, 1}) {
        if (normal[axis] != 0) on_core[axis] = side_of(normal[axis]) * b.half[axis];
    }
    return b.centre + on_core + normal * b.radius;
}

}  // namespace bough::detail::physics
