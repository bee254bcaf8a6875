// The geometry of colliders. A figure is an upright box or a convex polygon, with round corners. So is the
// set of places at which one overlaps another; so each question is about one point and one such obstruction.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <vector>

namespace bough::detail::physics {

using Point = glm::dvec2;

struct Area {
    Point min;
    Point max;

    bool meets(const Area& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    /// All that it covers on a straight way.
    Area swept(Point way) const { return {glm::min(min, min + way), glm::max(max, max + way)}; }
};

using Corners = std::vector<Point>;

struct Figure {
    Point centre{0};
    Point half{0};
    double radius = 0;
    const Corners* corners = nullptr;  ///< Of a polygon: anticlockwise, from the centre of the box around it.

    Figure at(Point place) const { return {place, half, radius, corners}; }
    Figure moved(Point way) const { return at(centre + way); }

    Area area() const { return {centre - half - radius, centre + half + radius}; }
    Area swept(Point way) const { return area().swept(way); }
};

/// Puts the corners of a convex outline as a Figure wants them. The result points to them.
Figure polygon_of(Corners& corners, double radius);

/// Positions are kept as floats. An overlap no deeper than their rounding is only a touch.
double rounding(const Figure& a, const Figure& b);

bool overlap(const Figure& a, const Figure& b);

/// Whether they overlap, or have no more than rounding errors between them.
bool touch(const Figure& a, const Figure& b);

/// The shortest move that takes `a` out of `b`; upward, on a tie.
Point way_out(const Figure& a, const Figure& b);

/// Where `a`'s centre is once it has left `b` along one axis, in the direction 1 or -1.
Point exit_along(const Figure& a, const Figure& b, int axis, double direction);

/// The share of the way at which a line enters a circle around the origin; infinite if it misses or leads
/// away.
double circle_entry(Point start, Point way, double radius);

struct Impact {
    double share;      ///< Of the way.
    Point normal;      ///< Of `b`'s surface. On the very corner of a box it is vertical.
    double rank;       ///< The share; but a corner comes after a face that is hit at the same time.
    double depth = 0;  ///< By which rounding has left it inside a polygon.
};

/// Where `a` first touches `b` on a way that would make them overlap. None if they overlap already.
std::optional<Impact> sweep(const Figure& a, Point way, const Figure& b);

/// The same for a ray, which an edge stops too: or it would slip between two tiles.
std::optional<Impact> cross(Point from, Point way, const Figure& b);

/// The point of `b`'s surface with that normal which is nearest to `a`.
Point contact_point(const Figure& a, const Figure& b, Point normal);

}  // namespace bough::detail::physics
