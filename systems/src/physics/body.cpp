#include "body.hpp"

#include <bough/components/detail/polygon.hpp>
#include <bough/components/transform.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/matrix.hpp>

namespace bough::detail::physics {

void refuse_body(Node node, const std::string& reason) {
    throw Error("cannot simulate " + in_quotes(to_string(node)) + ": " + reason);
}

bool is_collapsed(Node node, const glm::dmat2& axes) {
    const double size = glm::dot(axes[0], axes[0]) + glm::dot(axes[1], axes[1]);
    if (std::abs(glm::determinant(axes)) > 1e-5 * size) return false;
    // Turns leave rounding errors in a flat matrix; and what is only seen edge-on is still there.
    for (; node; node = node.parent()) {
        const glm::vec3 scale = node.has<Transform>() ? node.get<const Transform>()->scale : glm::vec3{1};
        if (scale.x == 0 || scale.y == 0 || scale.z == 0) return true;
    }
    return size == 0;
}

bool is_collapsed(Node node) { return is_collapsed(node, ParentSpace{world_matrix(node), 0}.axes); }

bool is_below(Node node, Node ancestor) {
    if (!ancestor.first_child()) return false;
    while (node && node.parent() != ancestor) node = node.parent();
    return node.alive();
}

Point ParentSpace::local_direction(Point direction, Node child) const {
    if (axes == glm::dmat2{1}) return direction;
    if (glm::determinant(axes) == 0)
        refuse_body(child, "its parent's X and Y do not span the world's XY plane");
    return glm::inverse(axes) * direction;
}

double Bend::time_at(double progress) const {
    if (progress <= share) return share > 0 ? time * progress / share : 0;
    return time + (1 - time) * (progress - share) / (1 - share);
}

void Body::shape_as(const Collider& collider, const glm::dmat2& axes, Point origin) {
    const Point half{collider.half_extents};
    const bool has_size = half.x + half.y + collider.radius > 0 || !collider.points.empty();
    if (half.x < 0 || half.y < 0 || collider.radius < 0 ||
        (!has_size && !std::isnan(half.x + half.y + collider.radius)))
        refuse_body(node, "its Collider needs half_extents or a radius, and neither may be negative");
    const double radius =
        collider.radius == 0 ? 0 : collider.radius * std::max(glm::length(axes[0]), glm::length(axes[1]));
    figure = {Point{0}, glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y, radius};

    double sum = 0;
    if (!collider.points.empty()) {
        corners = std::make_unique<Corners>();
        for (const glm::vec2 point : collider.points) {
            corners->push_back(axes * Point{point});
            sum += double{point.x} + point.y;
        }
        figure = polygon_of(*corners, radius);
    }
    offset = axes * Point{collider.offset} + figure.centre;
    figure.centre = origin + offset;

    if (const Area area = figure.area();
        !std::isfinite(sum + area.min.x + area.min.y + area.max.x + area.max.y))
        refuse_body(node, "its place or size is not a finite number");
    if (corners && (figure.half + radius == Point{0} || !is_convex(collider.points)))
        refuse_body(
            node, "its Collider's points must go round a convex shape; make any other of several colliders");
}

}  // namespace bough::detail::physics
