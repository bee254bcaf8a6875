#include <bough/systems/physics/spatial_queries.hpp>

#include "world.hpp"

#include <algorithm>

namespace bough {
namespace {

using detail::physics::Figure;
using detail::physics::Nature;
using detail::physics::World;

void require_finite_places(glm::vec2 a, glm::vec2 b) {
    if (!std::isfinite(double{a.x} + a.y + b.x + b.y))
        throw Error("cannot look for colliders at a place that is not a finite number");
}

}  // namespace

NodeRange colliders_at(const Scene& scene, glm::vec2 point, std::uint32_t mask) {
    return colliders_in(scene, point, point, mask);
}

NodeRange colliders_in(const Scene& scene, glm::vec2 min, glm::vec2 max, std::uint32_t mask) {
    require_finite_places(min, max);
    const Figure box{(glm::dvec2{min} + glm::dvec2{max}) / 2.0,
                     glm::abs(glm::dvec2{max} - glm::dvec2{min}) / 2.0};
    std::vector<Node> nodes;
    World::of(scene.root()).find_all(box.area(), [&](const Nature& nature, const Figure& figure) {
        // A layer's tiles come one after another. Between two of them a point is still inside the layer.
        const bool is_repeat = !nodes.empty() && nodes.back() == nature.node;
        const bool may_be_on_a_seam = nature.tiles && min == max && figure.radius == 0;
        if (!is_repeat && (nature.filter.layers & mask) != 0 &&
            (may_be_on_a_seam ? touch(box, figure) : overlap(box, figure)))
            nodes.push_back(nature.node);
    });
    return NodeRange{std::move(nodes)};
}

std::optional<RayHit> cast_ray(const Scene& scene, glm::vec2 from, glm::vec2 to, std::uint32_t mask) {
    require_finite_places(from, to);
    constexpr int pieces =
        32;  // Looked at in turn, so that a long slanting ray does not search all of its box.
    const World& world = World::of(scene.root());
    const glm::dvec2 way = glm::dvec2{to} - glm::dvec2{from};
    std::optional<RayHit> first;
    double share = 2;
    for (int piece = 0; piece < pieces && share * pieces > piece; ++piece) {
        const Figure start{glm::dvec2{from} + way * (static_cast<double>(piece) / pieces)};
        world.find_all(start.swept(way / double{pieces}), [&](const Nature& nature, const Figure& figure) {
            const auto impact = (nature.filter.layers & mask) != 0 ? cross(from, way, figure) : std::nullopt;
            if (!impact || impact->rank >= share) return;
            share = impact->rank;
            first = {nature.node, glm::dvec2{from} + way * impact->share, impact->normal,
                     static_cast<float>(glm::length(way) * impact->share)};
        });
    }
    return first;
}

}  // namespace bough
