#pragma once

#include <bough/components/bounds.hpp>
#include <bough/components/camera.hpp>
#include <bough/components/collider.hpp>
#include <bough/components/frustum.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/tile_map.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/visitor.hpp>

#include "images.hpp"
#include "sketch.hpp"

#include <optional>

namespace bough::detail::window {

/// The room that one node takes in the world, if not as a mesh.
struct Mark {
    Node node;
    Box box;
};

/// Draws all that is no mesh: tiles, a map's objects, colliders, and axes for nodes that have none of these.
class SketchSystem final : public Visitor<SketchSystem, const TileMap, const MapLayer, const TileLayer,
                                          const MapObject, const Collider, const Transform> {
public:
    explicit SketchSystem(Images& images) : images_{images} {}

    std::optional<CameraMatrices> camera;  ///< Without one, only the marks are of use.
    bool shows_axes = true;
    double time = 0;  ///< Seconds, for animated tiles.

    // Of the last run.
    Sketch background;  ///< Goes behind the meshes.
    Sketch sketch;
    std::vector<Mark> marks;
    bool found_2d = false;

    void apply(const TileMap& map, Visit& at);
    void apply(const MapLayer& layer, Visit& at);
    void apply(const TileLayer& tiles, Visit& at);
    void apply(const MapObject& object, Visit& at);
    void apply(const Collider& collider, Visit& at);
    void apply(const Transform& transform, Visit& at);
    void run(Node from, const Options& options) override;

private:
    void draw_image(const MapLayer& layer, Node node, glm::vec4 tint);
    void draw_object(const MapObject& object, Node node);
    Box in_world(std::span<const glm::vec2> points) const;
    void mark_2d(Node node, const Box& box);

    Images& images_;
    Frustum frustum_;
    Node from_;
};

}  // namespace bough::detail::window
