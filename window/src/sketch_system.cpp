#include "sketch_system.hpp"

#include <bough/components/detail/tile_geometry.hpp>
#include <bough/components/node_visibility.hpp>
#include <bough/components/on_screen.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/systems/world_matrix.hpp>

#include "tile_sprite.hpp"
#include "view_of_map.hpp"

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
    if (layer_node && !is_shown(layer_node)) return glm::vec4{0};
    if (!layer) return glm::vec4{1};
    return glm::convertSRGBToLinear(layer->tint) * glm::vec4{1, 1, 1, layer->visible ? layer->opacity : 0};
}

std::vector<glm::vec2> outline_of(const MapObject& object) {
    if (!object.points.empty()) return object.points;
    if (object.size == glm::vec2{0}) return rounded_box({}, glm::vec2{0.15F});
    if (object.shape == ObjectShape::ellipse) return rounded_box({}, object.size / 2.0F);
    const Collider shape = collider_around(object.shape, object.size);
    return rounded_box(shape.half_extents, glm::vec2{shape.radius});
}

/// As the physics sees it, from its offset: a box is scaled but upright. A polygon's radius is not shown.
std::vector<glm::vec2> outline_of(const Collider& collider, const glm::mat2& axes) {
    std::vector<glm::vec2> corners = collider.points;
    for (glm::vec2& corner : corners) corner = axes * corner;
    if (!corners.empty()) return corners;
    const float scale = std::max(glm::length(axes[0]), glm::length(axes[1]));
    return rounded_box(glm::mat2{glm::abs(axes[0]), glm::abs(axes[1])} * collider.half_extents,
                       glm::vec2{scale * collider.radius});
}

/// The node itself or its nearest ancestor that has a T; or a false node.
template <class T>
Node nearest_with(Node node) {
    while (node && !node.has<T>()) node = node.parent();
    return node;
}

/// To clip space, in front of all else, for a node at or below the one that has the OnScreen.
glm::mat4 placement_on_screen(Node node, Node panel, glm::vec2 picture) {
    glm::mat4 local{1};
    for (; node != panel.parent(); node = node.parent()) {
        const Transform own = node.has<Transform>() ? *node.get<const Transform>() : Transform{};
        local = glm::scale(glm::translate(glm::mat4{1}, own.translation) * glm::mat4_cast(own.rotation),
                           own.scale) *
                local;
    }
    const glm::vec2 place = panel.get<const OnScreen>()->place;
    const glm::mat4 anchor = glm::translate(glm::mat4{1}, {2 * place.x - 1, 1 - 2 * place.y, -0.99999F});
    return glm::scale(anchor, {2 * picture.y / picture.x, 2, 0}) * local;
}

glm::mat4 matrix_in_layer(Node object) {
    return object.parent() ? glm::inverse(world_matrix(object.parent())) * world_matrix(object)
                           : world_matrix(object);
}

/// The point that Tiled gives as an object's position.
glm::vec4 anchor_in_layer(Node node) {
    const MapObject& object = *node.get<const MapObject>();
    return matrix_in_layer(node) * glm::vec4{object.anchor.value_or(glm::vec2{0, -object.size.y / 2}), 0, 1};
}

struct SeenTile {
    std::array<std::int64_t, 3> order;
    glm::vec2 corner;
    std::uint32_t id;
    const TileSprite* sprite;
};

template <class... Ts>
bool has_any(Node node) {
    return (node.has<Ts>() || ...);
}

}  // namespace

void SketchSystem::apply(const TileMap& map, Visit& at) {
    if (!camera || map.background.a == 0 || !is_shown(at.node())) return;
    background.placement = world_matrix(at.node());
    const auto [low, high] = seen_of_plane(*camera, background.placement);
    background.fill(rectangle(low, high), glm::convertSRGBToLinear(map.background));
}

void SketchSystem::apply(const MapLayer& layer, Visit& at) {
    const glm::vec4 tint = tint_of(at.node());
    if (tint.a == 0) return;
    draw_image(layer, at.node(), tint);
    if (!layer.draws_top_down) return;

    std::multimap<float, Node> objects;
    for (const Node child : at.node().children()) {
        if (!child.has<MapObject>() || child.has<Disabled>()) continue;
        const float height = anchor_in_layer(child).y;
        objects.emplace(std::isnan(height) ? 0 : -height, child);
    }
    for (const auto& [depth, node] : objects) draw_object(*node.get<const MapObject>(), node);
}

void SketchSystem::draw_image(const MapLayer& layer, Node node, glm::vec4 tint) {
    const Images::Sheet& sheet =
        images_.sheet(layer.image, layer.colour_key, {layer.repeats_x, layer.repeats_y});
    if (!sheet.texture) return;
    const MapLayout layout{node};
    const glm::vec2 size = sheet.size * layout.units_per_pixel();
    const glm::vec2 top_left = layout.image_corner();
    glm::vec2 low = top_left - glm::vec2{0, size.y};
    glm::vec2 high = low + size;
    sketch.placement = with_parallax(node, layout, camera);
    mark_2d(node, in_world(rectangle(low, high)));
    if (!camera) return;

    const auto [seen_low, seen_high] = seen_of_plane(*camera, sketch.placement);
    low = glm::mix(low, seen_low, glm::bvec2{layer.repeats_x, layer.repeats_y});
    high = glm::mix(high, seen_high, glm::bvec2{layer.repeats_x, layer.repeats_y});
    const glm::vec2 span{size.x, -size.y};
    sketch.fill(rectangle(low, high), tint, sheet.texture,
                rectangle((low - top_left) / span, (high - top_left) / span));
}

void SketchSystem::apply(const TileLayer& tiles, Visit& at) {
    const glm::vec4 tint = tint_of(at.node());
    if (tint.a == 0) return;
    const MapLayout layout{at.node()};
    const std::optional<glm::vec4> colour = own_colour(at.node());
    const std::vector<glm::vec2> cell = layout.cell_outline(tiles.tile_size);
    sketch.placement = with_parallax(at.node(), layout, camera);

    Box whole;
    std::map<std::uint32_t, TileSprite> sprites;
    std::vector<SeenTile> seen;
    const auto look_at = [&](Tile tile, std::uint32_t id) {
        auto sprite = sprites.find(id);
        if (sprite == sprites.end())
            sprite = sprites.try_emplace(id, layout.shown_at(id, time), layout, images_).first;
        const glm::vec2 corner = layout.corner_of(tile, tiles.tile_size);
        const glm::vec2 low = corner + sprite->second.offset;
        const Box box = in_world(rectangle(low, low + glm::max(sprite->second.size, tiles.tile_size)));
        whole.include(box);
        if (camera && !frustum_.excludes(box.min, box.max))
            seen.push_back({layout.draw_order_of(tile), corner, id, &sprite->second});
    };
    for (const TileChunk& chunk : tiles.chunks) {
        for (std::int64_t i = 0; i < std::ssize(chunk.ids) && chunk.width > 0; ++i) {
            const Tile tile{static_cast<int>(chunk.corner.x + i % chunk.width),
                            static_cast<int>(chunk.corner.y + i / chunk.width)};
            if (TileId::without_flags(chunk.ids[i]) != 0) look_at(tile, chunk.ids[i]);
        }
    }
    mark_2d(at.node(), whole);

    if (!std::ranges::is_sorted(seen, {}, &SeenTile::order)) std::ranges::sort(seen, {}, &SeenTile::order);
    std::vector<glm::vec2> outline;
    for (const SeenTile& tile : seen) {
        if (tile.sprite->texture) {
            tile.sprite->draw(sketch, tile.corner, tint);
            continue;
        }
        outline = cell;
        for (glm::vec2& point : outline) point += tile.corner;
        sketch.fill(outline, tint * colour.value_or(ink_for(TileId::without_flags(tile.id))));
    }
}

void SketchSystem::apply(const MapObject& object, Visit& at) {
    const Node layer = at.node().parent();
    const bool is_drawn =
        at.node() != from_ && layer.has<MapLayer>() && layer.get<const MapLayer>()->draws_top_down;
    if (!is_drawn) draw_object(object, at.node());
}

void SketchSystem::draw_object(const MapObject& object, Node node) {
    const Node layer = node.parent();
    const glm::vec4 tint = tint_of(layer) * glm::vec4{1, 1, 1, object.opacity};
    if (tint.a == 0 || !object.visible || !is_shown(node) || (object.tile_id == 0 && !shows_guides)) return;

    const MapLayout layout{node};
    const glm::mat4 above = layer ? with_parallax(layer, layout, camera) : glm::mat4{1};
    const glm::mat4 local = matrix_in_layer(node);
    sketch.placement = above * layout.object_matrix() * local;
    if (object.shape == ObjectShape::tile) {  // It stands upright, and only its anchor is moved.
        const glm::vec4 anchor = anchor_in_layer(node);
        sketch.placement = glm::translate(above, glm::vec3{layout.object_matrix() * anchor - anchor}) * local;
    }

    const std::vector<glm::vec2> outline = outline_of(object);
    mark_2d(node, in_world(outline));

    const TileSprite sprite{layout.shown_at(object.tile_id, time), layout, images_, object.size};
    if (sprite.texture) return sprite.draw(sketch, -object.size / 2.0F, tint);
    const auto kind = object.tile_id != 0 ? TileId::without_flags(object.tile_id)
                                          : static_cast<std::uint32_t>(stable_hash(object.type));
    const glm::vec4 colour = tint * own_colour(node).value_or(ink_for(kind));
    if (object.points.empty())
        sketch.fill(outline, colour * glm::vec4{1, 1, 1, object.tile_id != 0 ? 0.8F : 0.25F});
    sketch.path(outline, object.shape != ObjectShape::polyline, colour * glm::vec4{2.5F, 2.5F, 2.5F, 1});
}

void SketchSystem::apply(const Sprite& sprite, Visit& at) {
    if (Sketch* layer = sketch_for(at.node(), sprite.order, corners_of(sprite)))
        draw_sprite(*layer, sprite, images_);
}

void SketchSystem::apply(const Text& text, Visit& at) {
    Sketch* layer = sketch_for(at.node(), text.order, corners_of(text));
    if (layer == nullptr || lettering_ == nullptr || !camera) return;
    draw_text(*layer, text, *lettering_,
              nearest_with<OnScreen>(at.node()) ? glm::mat4{1} : camera->root_to_clip(), picture_size);
}

Sketch* SketchSystem::sketch_for(Node node, int order, std::span<const glm::vec2> corners) {
    if (!is_shown(node)) return nullptr;
    if (const Node panel = nearest_with<OnScreen>(node)) {
        Sketch& layer = screen_layers_[order];
        layer.placement = placement_on_screen(node, panel, picture_size);
        return &layer;
    }
    sketch.placement = world_matrix(node);
    mark_2d(node, in_world(corners));
    if (!camera) return nullptr;

    const bool is_in_a_map = nearest_with<MapLayer>(node).alive();
    Sketch& layer = is_in_a_map && order == 0 ? sketch : layers_[{order, !is_in_a_map}];
    layer.placement = sketch.placement;
    return &layer;
}

void SketchSystem::apply(const Collider& collider, Visit& at) {
    if (!shows_guides || !is_shown(at.node()) || at.node().has<Sprite>()) return;
    const glm::mat4 world = world_matrix(at.node());
    const std::vector<glm::vec2> outline = outline_of(collider, glm::mat2{world});
    const glm::vec4 colour = own_colour(at.node()).value_or(ink(0x58b4e0));

    sketch.placement = glm::translate(glm::mat4{1}, glm::vec3{world * glm::vec4{collider.offset, 0, 1}});
    const bool is_part_of_an_object =
        at.node().parent() && at.node().parent().has<MapObject>() && !collider.points.empty();
    if (has_any<MapObject, Mesh>(at.node()) || is_part_of_an_object || outline.size() < 3)
        return sketch.path(outline, true, colour);
    sketch.fill(outline, colour);
    mark_2d(at.node(), in_world(outline));
}

void SketchSystem::apply(const Transform& /*transform*/, Visit& at) {
    const Node node = at.node();
    if (has_any<Mesh, Collider, Sprite, Text, TileMap, TileLayer, MapLayer, MapObject>(node) ||
        !is_shown(node))
        return;
    const glm::mat4 world = world_matrix(node);
    const glm::vec3 origin{world[3]};
    marks.push_back({node, {origin, origin}});
    if (!camera || !shows_axes || !shows_guides) return;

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
    from_ = from;
    sketch = {};
    background = {};
    marks.clear();
    on_screen = {};
    first_plane.reset();
    if (camera) frustum_ = Frustum{camera->root_to_clip()};
    Visitor::run(from, options.with_order(Order::pre));

    layers_[{0, false}] = std::exchange(sketch, {});
    for (auto& [order, layer] : std::exchange(layers_, {})) sketch.append(std::move(layer));
    for (auto& [order, layer] : std::exchange(screen_layers_, {})) on_screen.append(std::move(layer));
}

Box SketchSystem::in_world(std::span<const glm::vec2> points) const {
    Box box;
    for (const glm::vec2 point : points) box.include(glm::vec3{sketch.placement * glm::vec4{point, 0, 1}});
    return box;
}

void SketchSystem::mark_2d(Node node, const Box& box) {
    if (!first_plane) first_plane = sketch.placement;
    if (!box.empty()) marks.push_back({node, box});
}

}  // namespace bough::detail::window
