#include "survey.hpp"

#include <bough/systems/cull_system.hpp>
#include <bough/systems/pick_system.hpp>

namespace bough::detail::window {

Survey::Survey(Node from, Images& images, const std::optional<CameraMatrices>& camera) : from_{from} {
    SketchSystem sketcher{images};
    sketcher.camera = camera;
    traverse(from, sketcher);
    marks_ = std::move(sketcher.marks);

    CullSystem everything;
    traverse(from, everything);
    for (const DrawItem& item : everything.draw_list) {
        const Bounds& bounds = *item.node.get<const Bounds>();
        marks_.push_back({item.node, {bounds.min, bounds.max}});
    }

    Box solid;
    for (const Mark& mark : marks_) {
        if (mark.box.min != mark.box.max) solid.include(mark.box);
    }
    const float near = 0.25F * glm::distance(solid.min, solid.max);
    for (const Mark& mark : marks_) {
        if (solid.empty() ||
            glm::distance(mark.box.min, glm::clamp(mark.box.min, solid.min, solid.max)) <= near)
            extent_.include(mark.box);
    }
    flat_ = sketcher.first_plane && everything.draw_list.empty();
}

Node Survey::node_at(glm::vec2 point, glm::vec2 slack, const glm::mat4& root_to_clip) const {
    if (const auto hit = pick(from_, Ray::through(point, root_to_clip))) return hit->node;
    Node found;
    float smallest = std::numeric_limits<float>::infinity();
    for (const Mark& mark : marks_) {
        const Box seen = mark.node.has<Mesh>() ? Box{} : on_picture(mark.box, root_to_clip);
        const glm::vec2 low = glm::vec2{seen.min} - slack;
        const glm::vec2 high = glm::vec2{seen.max} + slack;
        if (seen.empty() || glm::clamp(point, low, high) != point || glm::distance(low, high) > smallest)
            continue;
        smallest = glm::distance(low, high);
        found = mark.node;
    }
    return found;
}

Box on_picture(const Box& box, const glm::mat4& root_to_clip) {
    Box seen;
    for (const glm::vec3 corner : corners_of(box)) {
        const glm::vec4 clip = root_to_clip * glm::vec4{corner, 1};
        if (!(clip.w > 0)) return {};
        seen.include(glm::vec3{clip} / clip.w);
    }
    return seen;
}

}  // namespace bough::detail::window
