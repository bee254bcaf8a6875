#include "walls.hpp"

#include <bough/components/detail/tile_geometry.hpp>
#include <bough/components/tile_map.hpp>
#include <bough/components/transform.hpp>
#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/scene.hpp>

#include <algorithm>
#include <set>

namespace bough::detail::tiled {

namespace {

void mark_as_walls(Node map, const std::string& name, const std::string& file_name) {
    Suggestion suggestion{name};
    std::vector<std::string> names;
    for (const Node node : map.descendants()) {
        if (!node.has<MapLayer>()) continue;
        suggestion.consider(names.emplace_back(printable(node.name())));
        if (node.name() == name) node.add<Wall>();
    }
    if (std::ranges::count(names, printable(name)) == 0)
        throw Error(file_name + ": no layer is called " + in_quotes(name) + "; it has " + join(names, ", ") +
                    suggestion.hint());
}

/// What a group or a layer is, its contents are. A one-way ledge is a wall.
void inherit_flags(Node node) {
    const Node parent = node.parent();
    if (parent.has<OneWay>()) node.add<OneWay>();
    if (parent.has<Ladder>()) node.add<Ladder>();
    if (parent.has<Wall>() || node.has<OneWay>()) node.add<Wall>();
}

bool is_fixture(Node node) { return node.has<Wall>() || node.has<Ladder>(); }

bool has_rough_shape(const TileInfo* tile) {
    return tile != nullptr && std::ranges::any_of(tile->shapes, [](const TileShape& shape) {
               return !is_a_collider(shape.shape, shape.size, shape.rotation);
           });
}

Collider box_around(const std::vector<Collider>& parts) {
    glm::vec2 low{INFINITY};
    glm::vec2 high = -low;
    for (const Collider& part : parts) {
        for (const glm::vec2 point :
             part.points.empty() ? std::vector{-part.half_extents, part.half_extents} : part.points) {
            low = glm::min(low, part.offset + point - part.radius);
            high = glm::max(high, part.offset + point + part.radius);
        }
    }
    Collider box = Collider::box((high - low) / 2.0F);
    box.offset = (low + high) / 2.0F;
    return box;
}

class ColliderFitter {
public:
    ColliderFitter(Node map, const LoadOptions& options) : map_{map}, options_{options} {}

    std::size_t rough_objects = 0;
    std::set<std::uint32_t> rough_tiles;

    void fit_layer(Node layer) {
        TileLayer& tiles = *layer.get<TileLayer>();
        tiles.whole_tiles = tiles.whole_tiles || options_.whole_tiles;
        if (tiles.whole_tiles || !is_fixture(layer)) return;
        std::set<std::uint32_t> ids;
        for (const TileChunk& chunk : tiles.chunks) {
            for (const std::uint32_t id : chunk.ids) ids.insert(TileId::without_flags(id));
        }
        for (const std::uint32_t id : ids) {
            if (has_rough_shape(map_.get<const Tilesets>()->info_of(id))) rough_tiles.insert(id);
        }
    }

    /// A Collider that has a size keeps it. A wall or a ladder gets one if need be.
    void fit_object(Node node) {
        const MapObject& object = *node.get<const MapObject>();
        if (object.size == glm::vec2{0}) return;
        if (!node.has<Collider>() && is_fixture(node)) node.add<Collider>();
        const auto collider = node.try_get<Collider>();
        if (!collider || collider->radius != 0 || collider->half_extents != glm::vec2{0} ||
            !collider->points.empty())
            return;

        std::vector<Collider> parts =
            object.points.empty() ? shapes_of_tile(object) : colliders_along(object.shape, object.points);
        const bool has_own = !parts.empty();
        const float turn = glm::roll(node.get<const Transform>()->rotation);
        const bool turns_with_it =
            has_own && std::ranges::none_of(parts, &std::vector<glm::vec2>::empty, &Collider::points);
        bool is_rough =
            (!turns_with_it && (!object.points.empty() || !is_a_collider(object.shape, object.size, turn))) ||
            (has_own && has_rough_shape(map_.get<const Tilesets>()->info_of(object.tile_id)));
        if (!has_own) parts = {collider_around(object.shape, object.size)};
        if (parts.size() > 1 && !is_fixture(node)) {
            parts = {box_around(parts)};
            is_rough = true;
        }
        rough_objects += is_rough ? 1 : 0;

        for (Collider& part : parts) {
            part.layers = collider->layers;
            part.mask = collider->mask;
            part.offset += collider->offset;
        }
        for (const Collider& part : parts) (&part == parts.data() ? node : create_part(node)).add(part);
    }

private:
    std::vector<Collider> shapes_of_tile(const MapObject& object) const {
        const Tilesets& sets = *map_.get<const Tilesets>();
        const TileInfo* tile = options_.whole_tiles ? nullptr : sets.info_of(object.tile_id);
        if (tile == nullptr) return {};
        const auto unit = static_cast<float>(map_.get<const TileMap>()->tile_width);
        std::vector<Collider> parts =
            tile_colliders(*sets.set_of(object.tile_id), *tile, object.tile_id, object.size * unit);
        for (Collider& part : parts) {
            part.half_extents /= unit;
            part.radius /= unit;
            for (glm::vec2& point : part.points) point /= unit;
            part.offset = part.offset / unit - object.size / 2.0F;
        }
        return parts;
    }

    Node create_part(Node object) {
        if (++parts_ > options_.limits.nodes)
            throw Error("the map's objects have " + options_.limits.exceeded(&Limits::nodes, "shapes"));
        const Node part = object.create_child("shape");
        inherit_flags(part);
        return part;
    }

    Node map_;
    const LoadOptions& options_;
    std::size_t parts_ = 0;
};

}  // namespace

void make_walls(Node map, const std::string& file_name, const LoadOptions& options) {
    for (const std::string& name : options.walls) mark_as_walls(map, name, file_name);
    ColliderFitter fitter{map, options};
    const NodeRange below = map.descendants();
    for (const Node node : std::vector<Node>{below.begin(), below.end()}) {
        inherit_flags(node);
        if (node.has<TileLayer>()) fitter.fit_layer(node);
        if (node.has<MapObject>()) fitter.fit_object(node);
    }
    for (const auto& [count, what] :
         {std::pair{fitter.rough_objects, "objects"}, {fitter.rough_tiles.size(), "kinds of tile"}}) {
        if (count == 0) continue;
        warn(options, file_name + ": colliders are upright boxes, circles, capsules and polygons, so " +
                          std::to_string(count) + " of its " + what + " collide as the shape around them");
    }
}

}  // namespace bough::detail::tiled
