#include "polygon_obstruction.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace bough::detail::physics {
namespace {

constexpr double no_entry = std::numeric_limits<double>::infinity();

using Outline = boost::container::small_vector<Point, 8>;

Outline outline_of(const Figure& figure) {
    if (figure.corners != nullptr) return {figure.corners->begin(), figure.corners->end()};
    const Point half = figure.half;
    return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
}

/// Rises with the angle from the X axis, and unlike that is the same on every machine.
double angle_rank(Point direction) {
    const double share = direction.x / (std::abs(direction.x) + std::abs(direction.y));
    return direction.y >= 0 ? 1 - share : 3 + share;
}

/// The side or corner that faces one way: how far out that is, and where it begins and ends along `across`.
struct Facet {
    double height = -no_entry;
    double from = no_entry;
    double to = -no_entry;

    Facet(const Figure& figure, Point outward, Point across, double slack) {
        const Outline outline = outline_of(figure);
        for (const Point corner : outline) height = std::max(height, glm::dot(corner, outward));
        for (const Point corner : outline) {
            if (glm::dot(corner, outward) < height - slack) continue;
            from = std::min(from, glm::dot(figure.centre + corner, across));
            to = std::max(to, glm::dot(figure.centre + corner, across));
        }
    }
};

}  // namespace

PolygonObstruction::PolygonObstruction(const Figure& a, const Figure& b) : radius_{a.radius + b.radius} {
    // It has the edges of `b` and of `a` turned about, in the order of their angles from its lowest corner.
    Point corner{0};
    for (const auto& [figure, sign] : {std::pair{&a, -1.0}, {&b, 1.0}}) {
        Outline outline = outline_of(*figure);
        for (Point& point : outline) point *= sign;
        corner += std::ranges::min(outline, {}, [](Point point) { return std::pair{point.y, point.x}; });
        for (Point previous = outline.back(); const Point point : outline) {
            const double length = glm::distance(previous, point);
            if (length > 0) edges_.push_back({{}, (point - previous) / length, length});
            previous = point;
        }
    }
    std::ranges::sort(edges_, {},
                      [](const Edge& edge) { return std::pair{angle_rank(edge.direction), edge.length}; });
    for (Edge& edge : edges_) {
        edge.start = corner;
        corner += edge.direction * edge.length;
    }
}

PolygonObstruction::Nearest PolygonObstruction::nearest(Point point) const {
    Nearest side{-no_entry, {0, 1}};
    Nearest outside{no_entry, {0, 1}};
    for (const Edge& edge : edges_) {
        const double height = edge.height_of(point);
        if (std::pair{height, edge.normal().y} > std::pair{side.distance, side.normal.y})
            side = {height, edge.normal()};
        const double along = std::clamp(glm::dot(point - edge.start, edge.direction), 0.0, edge.length);
        const Point away = point - edge.start - edge.direction * along;
        if (const double distance = glm::length(away); distance < outside.distance)
            outside = {distance, distance > 0 ? away / distance : edge.normal()};
    }
    // Beyond the end of a mere line, a point is level with both its sides.
    const bool is_inside = side.distance < 0 && outside.distance <= -2 * side.distance;
    const Nearest core = is_inside ? side : outside;
    return {core.distance - radius_, core.normal};
}

double PolygonObstruction::entry(Point start, Point way, double depth) const {
    return radius_ > depth ? entry_of_rounding(start, way, radius_ - depth)
                           : entry_between_edges(start, way, radius_ - depth);
}

double PolygonObstruction::entry_between_edges(Point start, Point way, double margin) const {
    double enters = -no_entry;
    double leaves = no_entry;
    for (const Edge& edge : edges_) {
        const double height = edge.height_of(start) - margin;
        const double approach = -glm::dot(way, edge.normal());
        if (approach > 0) enters = std::max(enters, height / approach);
        if (approach < 0) leaves = std::min(leaves, height / approach);
        if (approach == 0 && height >= 0) return no_entry;
    }
    return enters < leaves && leaves > 0 ? enters : no_entry;
}

double PolygonObstruction::entry_of_rounding(Point start, Point way, double radius) const {
    double first = no_entry;
    for (const Edge& edge : edges_) {
        const double approach = -glm::dot(way, edge.normal());
        if (approach > 0 &&
            edge.height_of(start) >= radius * (1 - 1e-9)) {  // It may be right on the surface.
            const double share = (edge.height_of(start) - radius) / approach;
            const double along = glm::dot(start + way * share - edge.start, edge.direction);
            if (along >= 0 && along <= edge.length) first = std::min(first, share);
        }
        first = std::min(first, circle_entry(start - edge.start, way, radius));
    }
    return first;
}

std::optional<Impact> PolygonObstruction::sweep(Point start, Point way, double slack) const {
    if (way == Point{0} || entry(start, way, slack) >= 1) return std::nullopt;
    const double distance = nearest(start).distance;
    if (distance < -slack) return std::nullopt;
    const double first_touch = distance > slack / 1000 ? entry(start, way, 0) : 0;
    const double share = first_touch < 1 ? std::max(first_touch, 0.0) : 0;
    const Point place = start + way * share;
    const double depth = std::max(-distance, 0.0);
    if (radius_ > slack) return Impact{share, nearest(place).normal, share, depth};

    // At a corner, the side that is more nearly level counts.
    std::optional<Point> normal;
    Point any_normal{0};
    bool on_corner = false;
    for (const Edge& edge : edges_) {
        if (edge.height_of(place) - radius_ < -slack) continue;
        on_corner = on_corner || (any_normal != Point{0} && glm::distance(any_normal, edge.normal()) > 1e-3);
        any_normal = edge.normal();
        if (glm::dot(way, edge.normal()) < 0 && (!normal || std::abs(edge.normal().y) > std::abs(normal->y)))
            normal = edge.normal();
    }
    return Impact{share, normal.value_or(-glm::normalize(way)),
                  share + (on_corner ? slack / glm::length(way) : 0), depth};
}

Point polygon_contact_point(const Figure& a, const Figure& b, Point normal) {
    const Point across{-normal.y, normal.x};
    const Facet own{a, -normal, across, rounding(a, b)};
    const Facet other{b, normal, across, rounding(a, b)};
    const double along =
        std::clamp(std::clamp(glm::dot(a.centre, across), own.from, own.to), other.from, other.to);
    return across * along + normal * (glm::dot(b.centre, normal) + other.height + b.radius);
}

}  // namespace bough::detail::physics
