#include <bough/window/render_system.hpp>

#include <bough/components/node_visibility.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/mesh_pose.hpp>
#include <bough/systems/world_matrix.hpp>

#include "painter.hpp"
#include "sketch_system.hpp"
#include "view_of_map.hpp"

#include <algorithm>
#include <list>

namespace bough {

using namespace detail::window;

namespace {

glm::vec3 middle_of(Node node) {
    const auto bounds = node.try_get<const Bounds>();
    return bounds ? (bounds->min + bounds->max) / 2.0F : glm::vec3{0};
}

/// In world space.
Primitive posed(const Primitive& primitive, const MeshPose& pose, std::size_t instance) {
    return {.topology = primitive.topology,
            .positions = pose.positions(primitive, instance),
            .normals = pose.normals(primitive, instance),
            .texcoords = primitive.texcoords,
            .indices = primitive.indices,
            .colours = primitive.colours};
}

void outline_bounds(Sketch& sketch, Node node, glm::vec4 colour) {
    if (const auto bounds = node.try_get<const Bounds>()) sketch.box({bounds->min, bounds->max}, colour);
}

}  // namespace

struct RenderSystem::Studio {
    Studio(std::filesystem::path folder, LoadOptions loading)
        : images{folder, loading}, lettering{images, std::move(folder), std::move(loading)} {}

    Images images;
    Lettering lettering;
    Painter painter{images};
    SketchSystem sketcher{images, &lettering};
    std::vector<PlacedLight> lights;
    std::map<std::shared_ptr<const Geometry>, std::list<GpuPrimitive>> uploaded;

    const std::list<GpuPrimitive>& upload(Node node) {
        const std::shared_ptr<const Geometry>& geometry = node.get<const Mesh>()->geometry;
        if (const auto known = uploaded.find(geometry); known != uploaded.end()) return known->second;
        try {
            for (const Primitive& primitive : geometry->primitives) primitive.check();
        } catch (const Error& error) {
            throw Error("cannot draw the Mesh of " + in_quotes(to_string(node)) + ": " + error.what());
        }
        return uploaded.try_emplace(geometry, geometry->primitives.begin(), geometry->primitives.end())
            .first->second;
    }

    void forget_unused() {
        std::erase_if(uploaded, [](const auto& entry) { return entry.first.use_count() == 1; });
        lettering.forget_unused();
        images.forget_unused();
    }
};

RenderSystem::RenderSystem(std::filesystem::path folder, LoadOptions loading)
    : studio_{std::make_unique<Studio>(std::move(folder), std::move(loading))} {}

RenderSystem::~RenderSystem() = default;

std::size_t RenderSystem::draw_calls() const { return studio_->painter.draw_calls; }

void RenderSystem::apply(const Light& light, Visit& at) {
    if (at.node() && is_shown(at.node())) studio_->lights.push_back({light, world_matrix(at.node())});
}

void RenderSystem::run(Node from, const Options& options) {
    studio_->lights.clear();
    studio_->painter.draw_calls = 0;
    Visitor::run(from, options);
    studio_->painter.look_through(camera);
    studio_->painter.light_with(studio_->lights, middle_of(from));

    cull_.frustum = Frustum{camera.root_to_clip()};
    traverse(from, cull_);
    SketchSystem& sketcher = studio_->sketcher;
    sketcher.camera = camera;
    sketcher.shows_axes = shows_axes;
    sketcher.shows_guides = shows_guides;
    sketcher.time = time;
    glm::ivec4 viewport{1};
    glGetIntegerv(GL_VIEWPORT, &viewport.x);
    sketcher.picture_size = {viewport.z, viewport.w};
    traverse(from, sketcher);
    sketcher.background.paint(studio_->painter);

    // What lets light through goes last, from back to front.
    for (const DrawItem& item : cull_.draw_list) draw(item, false);
    std::ranges::sort(cull_.draw_list, {}, [&](const DrawItem& item) {
        return (camera.root_to_camera * glm::vec4{middle_of(item.node), 1}).z;
    });
    // Flat things keep no depth, so they go between what is behind their plane and the rest.
    const auto is_behind = [&](const DrawItem& item) {
        return !sketcher.first_plane || is_behind_plane(middle_of(item.node), *sketcher.first_plane, camera);
    };
    for (const DrawItem& item : cull_.draw_list) {
        if (is_behind(item)) draw(item, true);
    }
    std::exchange(sketcher.sketch, {}).paint(studio_->painter);
    for (const DrawItem& item : cull_.draw_list) {
        if (!is_behind(item)) draw(item, true);
    }

    Sketch& sketch = sketcher.sketch;
    const glm::vec4 highlight = ink(0xffd24a);
    if (shows_bounds) {
        outline_bounds(sketch, from, ink(0x4ad2b4));
        for (const Node node : from.descendants()) outline_bounds(sketch, node, ink(0x4ad2b4));
    }
    if (selected) outline_bounds(sketch, selected, highlight);
    for (const Mark& mark : sketcher.marks) {
        if (shows_bounds || mark.node == selected)
            sketch.box(mark.box, mark.node == selected ? highlight : ink(0x4ad2b4));
    }
    sketch.paint(studio_->painter);
    studio_->painter.look_through({});
    sketcher.on_screen.paint(studio_->painter);
    studio_->forget_unused();
}

void RenderSystem::draw(const DrawItem& item, bool translucent) {
    auto uploaded = studio_->upload(item.node).begin();
    const MeshPose pose{item.node};
    for (const Primitive& primitive : item.geometry->primitives) {
        const GpuPrimitive& vertices = *uploaded++;
        const Material& material = item.material(primitive);
        if ((material.alpha_mode == AlphaMode::blend) != translucent) continue;
        if (primitive.positions.empty()) {  // They were compressed, and only their box is known.
            studio_->sketcher.sketch.placement = glm::mat4{1};
            outline_bounds(studio_->sketcher.sketch, item.node, ink(0xc8ccd4));
            continue;
        }
        for (std::size_t instance = 0; instance < pose.instance_count(); ++instance) {
            if (!pose.deforms()) {
                studio_->painter.draw(vertices, material, pose.instance_matrix(instance));
                continue;
            }
            const GpuPrimitive deformed{posed(primitive, pose, instance)};
            studio_->painter.draw(deformed, material, glm::mat4{1}, pose.is_mirrored(primitive, instance));
        }
    }
}

}  // namespace bough
