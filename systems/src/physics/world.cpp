#include "world.hpp"

#include <bough/components/collider.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/transform.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/matrix.hpp>

namespace bough::detail::physics {
namespace {

constexpr std::size_t tile_layer_changes = 0;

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

World& World::of(Node any_node, bool within_step) {
    auto& world = attachment<World>(NodeAccess::storage(any_node));
    world.catch_up(within_step);
    return world;
}

Body* World::body_of(Node node) {
    const Slot slot = NodeAccess::slot(node);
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

RowSet World::changed_rows() {
    const std::array types{&type_of<TileLayer>(), &type_of<TileMap>(), &type_of<Collider>(),
                           &type_of<Transform>(), &type_of<Shear>(),   &type_of<Wall>(),
                           &type_of<OneWay>(),    &type_of<Ladder>(),  &type_of<Solid>(),
                           &type_of<Disabled>()};
    RowSet rows;
    for (std::size_t i = 0; i < types.size(); ++i) {
        Column* column = storage_.find_column(*types.at(i));
        if (column == nullptr) continue;
        std::shared_ptr<RowSet>& changes = changes_.at(i);
        if (!changes) changes = column->add_reader();
        column->report_changes();
        for (Row index = changes->untouched() ? 0 : changes->block_count(); index-- > 0;)
            rows.add(index, changes->block(index));
    }
    if (storage_.parent_changes != parent_changes_) rows.add(0);
    return rows;
}

void World::catch_up(bool within_step) {
    const Column* colliders = storage_.find_column(type_of<Collider>());
    if (colliders != nullptr &&
        std::exchange(collider_version_, colliders->version()) != colliders->version()) {
        for (const Body& body : bodies_) {
            if (body.node != Node{} && !body.node) drop_body(NodeAccess::slot(body.node));
        }
    }
    std::erase_if(layers_, [](const Layer& layer) { return !layer.nature.node; });

    const RowSet changed = changed_rows();
    RowSet done;
    parent_ = {};
    const Row end = storage_.layout.row_count();
    for (Row row = 0; (row = changed.next(row, end)) < end; ++row) {
        const Slot slot = storage_.layout.slot(row);
        if (storage_.tree.row(slot) == row) refresh_below(slot, done, within_step);
    }

    // Only now, so that a fault is found again until it is mended.
    parent_changes_ = storage_.parent_changes;
    for (const auto& changes : changes_) {
        if (changes) changes->clear();
    }
}

void World::refresh_below(Slot top, RowSet& done, bool within_step) {
    const Tree& tree = storage_.tree;
    for (Slot slot = top;;) {
        const Row row = tree.row(slot);
        const bool is_new = (done.block(block_of(row)) & mask_of(row)) == 0;
        if (is_new) {
            done.add(row);
            refresh_body(slot, within_step);
            refresh_layer(slot);
        }
        if (is_new && tree.first_child(slot) != no_slot) {
            slot = tree.first_child(slot);
            continue;
        }
        while (slot != top && tree.next_sibling(slot) == no_slot) slot = tree.parent(slot);
        if (slot == top) return;
        slot = tree.next_sibling(slot);
    }
}

bool World::is_enabled(Slot slot) {
    if (const Slot parent = storage_.tree.parent(slot); parent != parent_.slot) {
        parent_ = {parent,
                   parent != no_slot ? world_matrix(NodeAccess::make(storage_, parent)) : glm::mat4{1}};
        const Column* flags = storage_.find_column(type_of<Disabled>());
        for (Slot above = parent; above != no_slot && flags != nullptr && flags->size() > 0;
             above = storage_.tree.parent(above))
            parent_.enabled = parent_.enabled && !flags->contains(storage_.tree.row(above));
    }
    return parent_.enabled && part<Disabled>(slot) == nullptr;
}

Nature World::nature_of(Slot slot) const {
    return {.node = NodeAccess::make(storage_, slot),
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
    body.figure = {
        body.space.origin + body.space.axes * Point{translation},
        glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y,
        collider->radius == 0 ? 0 : collider->radius * std::max(glm::length(axes[0]), glm::length(axes[1]))};
    if (half.x < 0 || half.y < 0 || collider->radius < 0 || half.x + half.y + collider->radius == 0)
        refuse_body(body.node, "its Collider needs half_extents or a radius, and neither may be negative");
    if (const Area area = body.figure.area();
        !std::isfinite(area.min.x + area.min.y + area.max.x + area.max.y))
        refuse_body(body.node, "its place or size is not a finite number");

    if (slot >= body_of_slot_.size()) body_of_slot_.resize(storage_.tree.slot_count(), no_body);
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
    const Node node = NodeAccess::make(storage_, slot);
    if (const auto* map = part<TileMap>(slot);
        map != nullptr && map->orientation != "orthogonal" && is_enabled(slot))
        refuse_body(node,
                    "the map is " + printable(map->orientation) + ", and the engines need an orthogonal one");

    const auto* tiles = part<TileLayer>(slot);
    const bool had_tiles = changes_[tile_layer_changes] &&
                           (changes_[tile_layer_changes]->block(block_of(storage_.tree.row(slot))) &
                            mask_of(storage_.tree.row(slot))) != 0;
    if (tiles == nullptr && !had_tiles) return;

    const auto is_its = [&](const Layer& layer) { return layer.nature.node == node; };
    const Nature nature = nature_of(slot);
    const bool counts = tiles != nullptr && (nature.wall || nature.ladder) && is_enabled(slot);
    if (!counts || had_tiles) std::erase_if(layers_, is_its);
    if (!counts) return;

    const std::optional<TileFrame> frame = TileFrame::of(world_matrix(node), tiles->tile_size);
    if (!frame) refuse_body(node, "its tiles must be upright, and have a size");
    auto layer = std::ranges::find_if(layers_, is_its);
    try {
        if (layer == layers_.end()) layer = layers_.insert(layer, {nature, TileField{*tiles}});
    } catch (const Error& error) {
        refuse_body(node, error.what());
    }
    layer->nature = nature;
    layer->nature.tiles = true;
    layer->field.frame = *frame;
}

}  // namespace bough::detail::physics
