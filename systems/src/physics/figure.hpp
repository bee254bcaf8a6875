// The geometry of colliders. Every figure is an upright box with round corners, and so is the set of places
// at which one overlaps another; so each question is about one point and one such box.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <optional>

namespace bough::detail::physics {

using Point = glm::dvec2;

struct Area {
    Point min;
    Point max;

    bool meets(const Area& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
};

struct Figure {
    Point centre{0};
    Point half{0};
    double radius = 0;

    Area area() const { return {centre - half - radius, centre + half + radius}; }

    /// All that it covers on a straight way.
    Area swept(Point way) const {
        return {glm::min(area().min, area().min + way), glm::max(area().max, area().max + way)};
    }
};

/// Positions are kept as floats. An overlap no deeper than their rounding is only a touch.
double rounding(const Figure& a, const Figure& b);

bool overlap(const Figure& a, const Figure& b);

/// The shortest move that takes `a` out of `b`; upward, on a tie.
Point way_out(const Figure& a, const Figure& b);

/// How far from `b`'s centre `a` has to be along one axis, staying where it is on the other.
double clearance(const Figure& a, const Figure& b, int axis);

struct Impact {
    double share;  ///< Of the way.
    Point normal;  ///< Of `b`'s surface. On the very corner of a box it is vertical.
    double rank;   ///< The share; but a corner comes after a face that is hit at the same time.
};

/// Where `a` first touches `b` on a way that would make them overlap. None if they overlap already.
std::optional<Impact> sweep(const Figure& a, Point way, const Figure& b);

/// The same for a ray, which an edge stops too: or it would slip between two tiles.
std::optional<Impact> cross(Point from, Point way, const Figure& b);

/// The point of `b`'s surface with that normal which is nearest to `a`.
Point contact_point(const Figure& a, const Figure& b, Point normal);

}  // namespace bough::detail::physics
