#include "world.hpp"

#include <bough/components/collider.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/matrix.hpp>

namespace bough::detail::physics {
namespace {

/// The world's view of the node's own X and Y axes.
glm::dmat2 axes_of(Node node, const Transform* transform, const ParentSpace& space, bool is_sheared) {
    if (transform == nullptr) return space.axes;
    if (!is_sheared && transform->rotation == Transform{}.rotation)
        return space.axes * glm::dmat2{transform->scale.x, 0, 0, transform->scale.y};
    return ParentSpace{world_matrix(node), 0}.axes;
}

}  // namespace

void refuse_body(Node node, const std::string& reason) {
    throw Error("cannot simulate " + in_quotes(to_string(node)) + ": " + reason);
}

Point ParentSpace::local_direction(Point direction, Node child) const {
    if (axes == glm::dmat2{1}) return direction;
    if (glm::determinant(axes) == 0)
        refuse_body(child, "its parent's X and Y do not span the world's XY plane");
    return glm::inverse(axes) * direction;
}

World::World(const Scene& scene) : scene_{scene}, changes_{scene}, tile_changes_{scene} {
    changes_.watch_writes<TileMap, Collider, Transform, Shear, Wall, OneWay, Ladder, Solid, Disabled>();
    changes_.watch_edits({SceneEdit::Kind::reparented, SceneEdit::Kind::destroyed});
    tile_changes_.watch_writes<TileLayer, Tilesets>();
}

World& World::of(Node any_node, bool within_step) {
    auto& world = any_node.scene().state<World>();
    world.catch_up(within_step);
    return world;
}

Body* World::body_of(Node node) {
    const Slot slot = slot_of(node);
    Body* body = slot < body_of_slot_.size() && body_of_slot_[slot] != no_body ? &bodies_[body_of_slot_[slot]]
                                                                               : nullptr;
    return body != nullptr && body->node == node ? body : nullptr;
}

void World::note_turn(Body& body, std::uint32_t turn) {
    in_motion_.push_back(static_cast<SpatialHash::Id>(&body - bodies_.data()));
    body.turn = turn;
}

void World::forget_motion() {
    for (const SpatialHash::Id id : in_motion_) {
        bodies_[id].shift = Point{0};
        bodies_[id].turn = 0;
    }
    in_motion_.clear();
}

void World::drop_destroyed() {
    if (changes_.fell_behind()) {
        for (const Body& body : bodies_) {
            if (body.node != Node{} && !body.node) drop_body(slot_of(body.node));
        }
    }
    for (const SceneEdit& edit : changes_.edits()) {
        if (!edit.node && body_of(edit.node) != nullptr) drop_body(slot_of(edit.node));
    }
    std::erase_if(layers_, [](const Layer& layer) { return !layer.nature.node; });
}

RowSet World::changed_rows() {
    RowSet rows;
    rows.add(changes_.written_rows());
    rows.add(tile_changes_.written_rows());
    if (changes_.fell_behind()) rows.add(scene_.row(root_slot));
    for (const SceneEdit& edit : changes_.edits()) {
        if (edit.node) rows.add(scene_.row(slot_of(edit.node)));
    }
    return rows;
}

void World::catch_up(bool within_step) {
    drop_destroyed();
    RowSet done;
    parent_ = {};
    changed_rows().for_each([&](Row row) {
        if (scene_.is_living(row)) refresh_below(scene_.slot(row), done, within_step);
    });

    // Only now, so that a fault is found again until it is mended.
    changes_.mark_read();
    tile_changes_.mark_read();
}

void World::refresh_below(Slot top, RowSet& done, bool within_step) {
    for (Slot slot = top;;) {
        const Row row = scene_.row(slot);
        const bool is_new = !done.contains(row);
        if (is_new) {
            done.add(row);
            refresh_body(slot, within_step);
            refresh_layer(slot);
        }
        if (is_new && scene_.first_child(slot) != no_slot) {
            slot = scene_.first_child(slot);
            continue;
        }
        while (slot != top && scene_.next_sibling(slot) == no_slot) slot = scene_.parent(slot);
        if (slot == top) return;
        slot = scene_.next_sibling(slot);
    }
}

bool World::is_enabled(Slot slot) {
    if (const Slot parent = scene_.parent(slot); parent != parent_.slot) {
        parent_ = {parent, parent != no_slot ? world_matrix(scene_.node(parent)) : glm::mat4{1}};
        const auto flags = scene_.column<const Disabled>();
        for (Slot above = parent; above != no_slot && flags.size() > 0; above = scene_.parent(above))
            parent_.enabled = parent_.enabled && !flags.contains(scene_.row(above));
    }
    return parent_.enabled && part<Disabled>(slot) == nullptr;
}

Nature World::nature_of(Slot slot) const {
    return {.node = scene_.node(slot),
            .wall = part<Wall>(slot) != nullptr,
            .one_way = part<OneWay>(slot) != nullptr,
            .ladder = part<Ladder>(slot) != nullptr,
            .solid = part<Solid>(slot) != nullptr};
}

void World::refresh_body(Slot slot, bool within_step) {
    const auto* collider = part<Collider>(slot);
    if (collider == nullptr || !is_enabled(slot)) return drop_body(slot);

    const auto* transform = part<Transform>(slot);
    const glm::dvec3 translation = transform != nullptr ? glm::dvec3{transform->translation} : glm::dvec3{0};
    Body body{nature_of(slot), {}, {parent_.world, translation.z}};
    body.layers = collider->layers;
    body.mask = collider->mask;
    const glm::dmat2 axes = axes_of(body.node, transform, body.space, part<Shear>(slot) != nullptr);
    const Point half{collider->half_extents};
    body.offset = axes * Point{collider->offset};
    body.figure = {
        body.space.origin + body.space.axes * Point{translation} + body.offset,
        glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y,
        collider->radius == 0 ? 0 : collider->radius * std::max(glm::length(axes[0]), glm::length(axes[1]))};
    if (half.x < 0 || half.y < 0 || collider->radius < 0 || half.x + half.y + collider->radius == 0)
        refuse_body(body.node, "its Collider needs half_extents or a radius, and neither may be negative");
    if (const Area area = body.figure.area();
        !std::isfinite(area.min.x + area.min.y + area.max.x + area.max.y))
        refuse_body(body.node, "its place or size is not a finite number");

    if (slot >= body_of_slot_.size()) body_of_slot_.resize(scene_.slot_count(), no_body);
    SpatialHash::Id& id = body_of_slot_[slot];
    if (id == no_body) {
        if (spare_bodies_.empty()) spare_bodies_.push_back(static_cast<SpatialHash::Id>(bodies_.size()));
        if (spare_bodies_.back() == bodies_.size()) bodies_.emplace_back();
        id = spare_bodies_.back();
        spare_bodies_.pop_back();
    } else if (const Body& old = bodies_[id]; within_step) {
        body.turn = old.turn;
        body.shift = old.shift + body.figure.centre - old.figure.centre;
        if (old.turn == 0) in_motion_.push_back(id);
    }
    if (bodies_[id].wall != body.wall) (body.wall ? movers_ : walls_).remove(id);
    bodies_[id] = body;
    (body.wall ? walls_ : movers_).place(id, body.figure.swept(-body.shift));
}

void World::drop_body(Slot slot) {
    if (slot >= body_of_slot_.size() || body_of_slot_[slot] == no_body) return;
    spare_bodies_.push_back(body_of_slot_[slot]);
    const SpatialHash::Id id = std::exchange(body_of_slot_[slot], no_body);
    walls_.remove(id);
    movers_.remove(id);
    bodies_[id] = {};
}

void World::refresh_layer(Slot slot) {
    const Node node = scene_.node(slot);
    if (const auto* map = part<TileMap>(slot);
        map != nullptr && map->orientation != "orthogonal" && is_enabled(slot))
        refuse_body(node,
                    "the map is " + printable(map->orientation) + ", and the engines need an orthogonal one");

    const auto* tiles = part<TileLayer>(slot);
    const bool had_tiles = tile_changes_.written_rows().contains(scene_.row(slot));
    if (tiles == nullptr && !had_tiles) return;

    Node map = node;
    while (map && !map.has<TileMap>()) map = map.parent();
    const bool had_tilesets = map && tile_changes_.written_rows().contains(scene_.row(slot_of(map)));

    const auto is_its = [&](const Layer& layer) { return layer.nature.node == node; };
    const Nature nature = nature_of(slot);
    const bool counts = tiles != nullptr && (nature.wall || nature.ladder) && is_enabled(slot);
    std::erase_if(layers_, [&](const Layer& layer) {
        return is_its(layer) && (!counts || had_tiles || had_tilesets || layer.map != map);
    });
    if (!counts) return;

    const std::optional<TileFrame> frame = TileFrame::of(world_matrix(node), tiles->tile_size);
    if (!frame) refuse_body(node, "its tiles must be upright, and have a size");
    auto layer = std::ranges::find_if(layers_, is_its);
    try {
        if (layer == layers_.end()) {
            const Slot home = map ? slot_of(map) : slot;
            layer = layers_.insert(layer, {nature, map, {*tiles, part<TileMap>(home), part<Tilesets>(home)}});
        }
    } catch (const Error& error) {
        refuse_body(node, error.what());
    }
    layer->nature = nature;
    layer->nature.tiles = true;
    layer->field.frame = *frame;
}

}  // namespace bough::detail::physics
