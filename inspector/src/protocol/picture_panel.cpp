#include "panels.hpp"

#include <bough/components/bounds.hpp>
#include <bough/components/box.hpp>
#include <bough/components/collider.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/transform.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace bough::detail::inspector {
namespace {

constexpr std::size_t most_places = 1000;
constexpr std::size_t most_named_places = 50;

bool is_finite(glm::vec3 point) {
    return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

json::array point_json(glm::vec3 point) { return {point.x, point.y, point.z}; }

void add_box(json::object& place, Node node, const glm::mat4& world) {
    const auto add = [&](glm::vec3 low, glm::vec3 high, float radius) {
        if (!is_finite(low) || !is_finite(high) || !std::isfinite(radius)) return;
        place["box"] = json::object{{"low", point_json(low)}, {"high", point_json(high)}};
        place["radius"] = radius;
    };
    if (const auto collider = node.try_get<const Collider>()) {
        const glm::vec2 x{world[0]};
        const glm::vec2 y{world[1]};
        const float radius = std::abs(collider->radius) * std::max(glm::length(x), glm::length(y));
        const glm::vec2 half = collider->half_extents;
        Box box;
        for (const glm::vec2 corner :
             collider->points.empty()
                 ? std::vector<glm::vec2>{half, -half, {half.x, -half.y}, {-half.x, half.y}}
                 : collider->points)
            box.include(glm::vec3{world * glm::vec4{collider->offset + corner, 0, 1}});
        add(box.min - glm::vec3{radius, radius, 0}, box.max + glm::vec3{radius, radius, 0}, radius);
    } else if (const auto bounds = node.try_get<const Bounds>(); bounds && node.has<Mesh>()) {
        add(bounds->min, bounds->max, 0);
    }
}

Node placed_ancestor(Node node) {
    constexpr int most_steps = 64;
    for (int steps = 0; steps < most_steps && node.parent(); ++steps) {
        node = node.parent();
        if (node.has<Transform>()) return node;
    }
    return {};
}

}  // namespace

json::object picture_panel(const Scene& scene, Node selected) {
    const columnar::SceneView view{scene};
    const std::size_t total = view.any_column(reflection::type_of<Transform>()).size();
    // Odd, since a scene that was built in pairs may have all its Transforms in every other slot.
    const std::size_t stride = total <= most_places ? 1 : (total / most_places + 1) | 1U;

    json::array places;
    const auto add_place = [&](Node node) {
        if (!node || !node.has<Transform>()) return;
        const glm::mat4 world = world_matrix(node);
        if (!is_finite(glm::vec3{world[3]})) return;
        json::object place{{"node", node.id()}, {"position", point_json(glm::vec3{world[3]})}};
        if (total <= most_named_places || node == selected) place["name"] = label_of(node);
        if (const Node parent = stride == 1 ? placed_ancestor(node) : Node{}) place["parent"] = parent.id();
        add_box(place, node, world);
        places.push_back(std::move(place));
    };
    for (std::size_t index = 0; total > 0 && index < view.slot_count(); index += stride) {
        const auto slot = static_cast<columnar::Slot>(index);
        if (view.row(slot) != columnar::no_row && view.node(slot) != selected) add_place(view.node(slot));
    }
    add_place(selected);
    return {{"total", total}, {"places", std::move(places)}};
}

}  // namespace bough::detail::inspector
