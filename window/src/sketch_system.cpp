#include "sketch_system.hpp"

#include <bough/components/light.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/world_matrix.hpp>

#include "sprite.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace bough::detail::window {
namespace {

/// That of the node's Material, else of what it is to the physics.
std::optional<glm::vec4> own_colour(Node node) {
    if (const auto material = node.try_get<const Material>()) return material->base_colour;
    if (node.has<OneWay>()) return ink(0xa9825a);
    if (node.has<Ladder>()) return ink(0x6fa86a, 0.6F);
    if (node.has<Wall>()) return ink(0x66738c);
    return std::nullopt;
}

/// Clear if the layer is hidden.
glm::vec4 tint_of(Node layer_node) {
    const auto layer = layer_node ? layer_node.try_get<const MapLayer>() : Ref<const MapLayer>{};
    if (!layer) return glm::vec4{1};
    return glm::convertSRGBToLinear(layer->tint) * glm::vec4{1, 1, 1, layer->visible ? layer->opacity : 0};
}

std::vector<glm::vec2> outline_of(const MapObject& object) {
    if (!object.points.empty()) return object.points;
    if (object.size == glm::vec2{0}) return rounded_box({}, glm::vec2{0.15F});
    const bool is_round = object.shape == ObjectShape::ellipse;
    return is_round ? rounded_box({}, object.size / 2.0F) : rounded_box(object.size / 2.0F, {});
}

template <class... Ts>
bool has_any(Node node) {
    return (node.has<Ts>() || ...);
}

}  // namespace

void SketchSystem::apply(const MapLayer& layer, Visit& at) {
    const glm::vec4 tint = tint_of(at.node());
    if (tint.a == 0 || !images_.sheet(layer.image).texture) return;
    const Images::Sheet& sheet = images_.sheet(layer.image);
    const glm::vec2 size = sheet.size * MapLayout{at.node()}.units_per_pixel();
    const std::array<glm::vec2, 4> corners = rectangle({0, -size.y}, {size.x, 0});
    sketch.placement = world_matrix(at.node());
    sketch.fill(corners, tint, sheet.texture, rectangle({0, 1}, {1, 0}));
    mark_2d(at.node(), in_world(corners));
}

void SketchSystem::apply(const TileLayer& tiles, Visit& at) {
    const glm::vec4 tint = tint_of(at.node());
    if (tint.a == 0) return;
    const MapLayout layout{at.node()};
    const std::optional<glm::vec4> colour = own_colour(at.node());
    const std::vector<glm::vec2> cell = layout.cell_outline(tiles.tile_size);
    sketch.placement = world_matrix(at.node());

    Box whole;
    std::map<std::uint32_t, Sprite> sprites;
    std::vector<glm::vec2> outline;
    const auto draw_tile = [&](Tile tile, std::uint32_t id) {
        const Sprite& sprite = sprites.try_emplace(id, id, layout, images_).first->second;
        const glm::vec2 corner = layout.corner_of(tile, tiles.tile_size);
        const Box box = in_world(rectangle(corner + sprite.offset,
                                           corner + sprite.offset + glm::max(sprite.size, tiles.tile_size)));
        whole.include(box);
        if (!camera || frustum_.excludes(box.min, box.max)) return;
        if (sprite.texture) return sprite.draw(sketch, corner, tint);
        outline = cell;
        for (glm::vec2& point : outline) point += corner;
        sketch.fill(outline, tint * colour.value_or(ink_for(TileId::without_flags(id))));
    };
    for (const TileChunk& chunk : tiles.chunks) {
        for (std::int64_t i = 0; i < std::ssize(chunk.ids) && chunk.width > 0; ++i) {
            const Tile tile{static_cast<int>(chunk.corner.x + i % chunk.width),
                            static_cast<int>(chunk.corner.y + i / chunk.width)};
            if (TileId::without_flags(chunk.ids[i]) != 0) draw_tile(tile, chunk.ids[i]);
        }
    }
    mark_2d(at.node(), whole);
}

void SketchSystem::apply(const MapObject& object, Visit& at) {
    const Node layer = at.node().parent();
    const glm::vec4 tint = tint_of(layer);
    if (tint.a == 0 || !object.visible) return;
    const MapLayout layout{at.node()};
    const glm::mat4 above = layer ? world_matrix(layer) : glm::mat4{1};
    const glm::mat4 local = glm::inverse(above) * world_matrix(at.node());
    sketch.placement = above * layout.object_matrix() * local;
    if (object.shape == ObjectShape::tile) {  // It stands upright, and only its foot is moved.
        const glm::vec4 foot = local * glm::vec4{0, -object.size.y / 2, 0, 1};
        sketch.placement = glm::translate(above, glm::vec3{layout.object_matrix() * foot - foot}) * local;
    }
    const std::vector<glm::vec2> outline = outline_of(object);
    mark_2d(at.node(), in_world(outline));

    Sprite sprite{object.tile_id, layout, images_};
    sprite.size = object.size;
    if (sprite.texture) return sprite.draw(sketch, -object.size / 2.0F, tint);
    const auto kind = object.tile_id != 0 ? TileId::without_flags(object.tile_id)
                                          : static_cast<std::uint32_t>(stable_hash(object.type));
    const glm::vec4 colour = tint * own_colour(at.node()).value_or(ink_for(kind));
    if (object.points.empty())
        sketch.fill(outline, colour * glm::vec4{1, 1, 1, object.tile_id != 0 ? 0.8F : 0.25F});
    sketch.path(outline, object.shape != ObjectShape::polyline, colour * glm::vec4{2.5F, 2.5F, 2.5F, 1});
}

void SketchSystem::apply(const Collider& collider, Visit& at) {
    // As the physics sees it: scaled, but upright.
    const glm::mat4 world = world_matrix(at.node());
    const glm::mat2 stretch{glm::abs(glm::vec2{world[0]}), glm::abs(glm::vec2{world[1]})};
    const float scale = std::max(glm::length(stretch[0]), glm::length(stretch[1]));
    const std::vector<glm::vec2> outline =
        rounded_box(stretch * collider.half_extents, glm::vec2{scale * collider.radius});
    const glm::vec4 colour = own_colour(at.node()).value_or(ink(0x58b4e0));

    sketch.placement = glm::translate(glm::mat4{1}, glm::vec3{world[3]});
    if (has_any<MapObject, Mesh>(at.node())) return sketch.path(outline, true, colour);
    sketch.fill(outline, colour);
    mark_2d(at.node(), in_world(outline));
}

void SketchSystem::apply(const Transform& /*transform*/, Visit& at) {
    const Node node = at.node();
    if (has_any<Mesh, Collider, TileMap, TileLayer, MapLayer, MapObject>(node)) return;
    const glm::mat4 world = world_matrix(node);
    const glm::vec3 origin{world[3]};
    marks.push_back({node, {origin, origin}});
    if (!camera || !shows_axes) return;

    sketch.placement = glm::mat4{1};
    if (node.parent() && node.parent().parent())
        sketch.line(world_matrix(node.parent())[3], origin, ink(0x8c93a3, 0.8F));
    const float distance = (camera->root_to_clip() * world[3]).w;
    const float length = 0.07F * distance / camera->projection[1][1];  // The same on screen, however far.
    for (const auto& [axis, rgb] : {std::pair{0, 0xe5534b}, {1, 0x57c25a}, {2, 0x539bf5}}) {
        const glm::vec3 way{world[axis]};
        if (glm::length(way) > 0) sketch.line(origin, origin + length * glm::normalize(way), ink(rgb));
    }
}

void SketchSystem::run(Node from, const Options& options) {
    sketch = {};
    marks.clear();
    found_2d = false;
    if (camera) frustum_ = Frustum{camera->root_to_clip()};
    Visitor::run(from, options.with_order(Order::pre));
}

Box SketchSystem::in_world(std::span<const glm::vec2> points) const {
    Box box;
    for (const glm::vec2 point : points) box.include(glm::vec3{sketch.placement * glm::vec4{point, 0, 1}});
    return box;
}

void SketchSystem::mark_2d(Node node, const Box& box) {
    found_2d = true;
    if (!box.empty()) marks.push_back({node, box});
}

}  // namespace bough::detail::window
