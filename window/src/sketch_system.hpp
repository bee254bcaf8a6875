#pragma once

#include <bough/components/bounds.hpp>
#include <bough/components/camera.hpp>
#include <bough/components/collider.hpp>
#include <bough/components/frustum.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/tile_map.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/visitor.hpp>

#include "sprite_drawing.hpp"

#include <optional>

namespace bough::detail::window {

/// The room that one node takes in the world, if not as a mesh.
struct Mark {
    Node node;
    Box box;
};

/// Draws all that is no mesh: tiles, a map's objects, sprites, text, colliders, and axes for nodes that have
/// none of these.
class SketchSystem final
    : public Visitor<SketchSystem, const TileMap, const MapLayer, const TileLayer, const MapObject,
                     const Sprite, const Text, const Collider, const Transform> {
public:
    /// Without lettering, no text is drawn.
    explicit SketchSystem(Images& images, Lettering* lettering = nullptr)
        : images_{images}, lettering_{lettering} {}

    std::optional<CameraMatrices> camera;  ///< Without one, only the marks are of use.
    glm::vec2 picture_size{1};             ///< In pixels.
    bool shows_axes = true;
    bool shows_guides = true;
    double time = 0;  ///< Seconds, for animated tiles.

    // Of the last run.
    Sketch background;  ///< Goes behind the meshes.
    Sketch sketch;
    Sketch on_screen;  ///< In the picture's clip space.
    std::vector<Mark> marks;
    std::optional<glm::mat4> first_plane;  ///< The world matrix of the first flat thing.

    void apply(const TileMap& map, Visit& at);
    void apply(const MapLayer& layer, Visit& at);
    void apply(const TileLayer& tiles, Visit& at);
    void apply(const MapObject& object, Visit& at);
    void apply(const Sprite& sprite, Visit& at);
    void apply(const Text& text, Visit& at);
    void apply(const Collider& collider, Visit& at);
    void apply(const Transform& transform, Visit& at);
    void run(Node from, const Options& options) override;

private:
    void draw_image(const MapLayer& layer, Node node, glm::vec4 tint);
    void draw_object(const MapObject& object, Node node);
    /// Marks the node, and returns the sketch for its order, placed for it; or null if it is not to be seen.
    Sketch* sketch_for(Node node, int order, std::span<const glm::vec2> corners);
    Box in_world(std::span<const glm::vec2> points) const;
    void mark_2d(Node node, const Box& box);

    Images& images_;
    Lettering* lettering_;
    Frustum frustum_;
    /// By order, and then by whether they are outside every map. `sketch` stands for (0, false).
    std::map<std::pair<int, bool>, Sketch> layers_;
    std::map<int, Sketch> screen_layers_;
    Node from_;
};

}  // namespace bough::detail::window
