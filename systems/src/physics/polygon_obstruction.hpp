#pragma once

#include "figure.hpp"

#include <boost/container/small_vector.hpp>

namespace bough::detail::physics {

/// The places, from `b`'s centre, at which `a`'s centre makes the two overlap: their Minkowski difference.
class PolygonObstruction {
public:
    PolygonObstruction(const Figure& a, const Figure& b);

    struct Nearest {
        double distance;  ///< Negative inside.
        Point normal;     ///< The highest, on a tie.
    };
    Nearest nearest(Point point) const;

    /// The share of the way at which a line from outside gets `depth` deep into it; infinite if it never
    /// does.
    double entry(Point start, Point way, double depth) const;

    /// As the function `sweep`.
    std::optional<Impact> sweep(Point start, Point way, double slack) const;

private:
    struct Edge {
        Point start;
        Point direction;
        double length;

        Point normal() const { return {direction.y, -direction.x}; }
        double height_of(Point point) const { return glm::dot(point - start, normal()); }
    };

    double entry_between_edges(Point start, Point way, double margin) const;
    double entry_of_rounding(Point start, Point way, double radius) const;

    boost::container::small_vector<Edge, 12> edges_;  ///< Anticlockwise.
    double radius_;
};

/// As `contact_point`.
Point polygon_contact_point(const Figure& a, const Figure& b, Point normal);

}  // namespace bough::detail::physics
