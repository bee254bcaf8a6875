#include "world.hpp"

#include <bough/components/collider.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>
#include <bough/components/velocity.hpp>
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

bool World::move_descendants(Node mover) {
    const bool had_moving_walls = std::exchange(has_moving_walls_, false);
    parent_ = {};
    for (Slot child = scene_.first_child(slot_of(mover)); child != no_slot;
         child = scene_.next_sibling(child))
        refresh_below(child, nullptr, true);
    return std::exchange(has_moving_walls_, has_moving_walls_ || had_moving_walls);
}

void World::note_turn(Body& body, std::uint32_t turn) {
    in_motion_.push_back(static_cast<SpatialHash::Id>(&body - bodies_.data()));
    body.turn = turn;
}

void World::forget_motion() {
    for (const SpatialHash::Id id : in_motion_) {
        bodies_[id].shift = Point{0};
        bodies_[id].turn = 0;
        bodies_[id].bend = {};
    }
    in_motion_.clear();
    for (Layer& layer : layers_) layer.nature.shift = Point{0};
    has_moving_walls_ = false;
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
        if (scene_.is_living(row)) refresh_below(scene_.slot(row), &done, within_step);
    });

    // Only now, so that a fault is found again until it is mended.
    changes_.mark_read();
    tile_changes_.mark_read();
}

void World::refresh_below(Slot top, RowSet* done, bool within_step) {
    for (Slot slot = top;;) {
        const Row row = scene_.row(slot);
        const bool is_new = done == nullptr || !done->contains(row);
        if (is_new) {
            if (done != nullptr) done->add(row);
            refresh_body(slot, within_step);
            refresh_layer(slot, within_step);
        }
        if (is_new && scene_.first_child(slot) != no_slot && (done != nullptr || !awaits_its_turn(slot))) {
            slot = scene_.first_child(slot);
            continue;
        }
        while (slot != top && scene_.next_sibling(slot) == no_slot) slot = scene_.parent(slot);
        if (slot == top) return;
        slot = scene_.next_sibling(slot);
    }
}

bool World::awaits_its_turn(Slot slot) {
    const Body* body = body_of(scene_.node(slot));
    return body != nullptr && body->turn == 0 && !body->wall && part<Velocity>(slot) != nullptr;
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
    body.filter = {collider->layers, collider->mask};
    const glm::dmat2 axes = axes_of(body.node, transform, body.space, part<Shear>(slot) != nullptr);
    if (is_collapsed(body.node, axes)) return drop_body(slot);
    body.shape_as(*collider, axes, body.space.origin + body.space.axes * Point{translation});

    if (slot >= body_of_slot_.size()) body_of_slot_.resize(scene_.slot_count(), no_body);
    SpatialHash::Id& id = body_of_slot_[slot];
    if (id == no_body) {
        if (spare_bodies_.empty()) spare_bodies_.push_back(static_cast<SpatialHash::Id>(bodies_.size()));
        if (spare_bodies_.back() == bodies_.size()) bodies_.emplace_back();
        id = spare_bodies_.back();
        spare_bodies_.pop_back();
    } else if (const Body& old = bodies_[id]; within_step) {
        body.turn = old.turn;
        body.bend = old.bend;
        body.shift = old.shift + body.figure.centre - old.figure.centre;
        has_moving_walls_ = has_moving_walls_ || (body.wall && body.figure.centre != old.figure.centre);
        if (old.turn == 0) in_motion_.push_back(id);
    }
    if (bodies_[id].wall != body.wall) (body.wall ? movers_ : walls_).remove(id);
    (body.wall ? walls_ : movers_).place(id, body.figure.swept(-body.shift), body.filter);
    bodies_[id] = std::move(body);
}

void World::drop_body(Slot slot) {
    if (slot >= body_of_slot_.size() || body_of_slot_[slot] == no_body) return;
    spare_bodies_.push_back(body_of_slot_[slot]);
    const SpatialHash::Id id = std::exchange(body_of_slot_[slot], no_body);
    walls_.remove(id);
    movers_.remove(id);
    bodies_[id] = {};
}

void World::refresh_layer(Slot slot, bool within_step) {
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
    const bool counts =
        tiles != nullptr && (nature.wall || nature.ladder) && is_enabled(slot) && !is_collapsed(node);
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
            layer->field.set_frame(*frame);
        }
    } catch (const Error& error) {
        refuse_body(node, error.what());
    }
    const Point way = within_step ? frame->origin - layer->field.frame().origin : Point{0};
    const Point shift = layer->nature.shift + way;
    has_moving_walls_ = has_moving_walls_ || way != Point{0};
    layer->nature = nature;
    layer->nature.tiles = true;
    layer->nature.shift = shift;
    layer->field.set_frame(*frame);
}

}  // namespace bough::detail::physics
