#include "grid.hpp"

#include <bough/scenegraph/entity_class.hpp>
#include <bough/systems/world_matrix.hpp>

#include <limits>

namespace bough::detail::physics {

MapGrid::MapGrid(const Scene& scene) : world_{World::of(scene.root())} {
    const NodeRange maps = entities_with<TileMap>(scene);
    if (maps.size() != 1)
        throw Error("a grid needs one TileMap in the scene, and there are " + std::to_string(maps.size()));
    map_ = maps.front();
    if (const auto given = scene.try_resource<const GridRules>()) rules = *given;
    if (rules.switch_point < 0 || rules.switch_point > 1 || std::isnan(rules.switch_point))
        throw Error("GridRules.switch_point must be from 0 to 1");

    const TileMap& map = *map_.get<const TileMap>();
    const auto placed = TileFrame::of(
        world_matrix(map_), {1, static_cast<float>(map.tile_height) / static_cast<float>(map.tile_width)});
    if (!placed) refuse_body(map_, "its tiles must be upright, and have a size");
    frame = *placed;
    last_ = {std::max(map.width, 0) - 1, std::max(map.height, 0) - 1};
    if (!map.infinite) return;

    // An infinite map ends where its chunks do.
    static constexpr std::int64_t farthest = 1 << 29;
    first_ = {farthest, farthest};
    last_ = {-farthest, -farthest};
    scene.each<const TileLayer>([&](const TileLayer& layer) {
        for (const TileChunk& chunk : layer.chunks) {
            const auto end = [](std::int64_t start, std::int64_t size) {
                return static_cast<int>(std::min(start + size - 1, farthest));
            };
            first_ = {std::min(first_.x, chunk.corner.x), std::min(first_.y, chunk.corner.y)};
            last_ = {
                std::max(last_.x, end(chunk.corner.x, chunk.width)),
                std::max(last_.y, end(chunk.corner.y, std::ssize(chunk.ids) / std::max(chunk.width, 1)))};
        }
    });
}

Tile MapGrid::tile_of(Node node) const {
    const auto mover = node.try_get<const GridMover>();
    if (mover && mover->moving) return tile_of(*mover);
    const Point place{world_matrix(node)[3]};
    if (!std::isfinite(place.x + place.y)) refuse_body(node, "its place is not a finite number");
    return frame.tile_at(place);
}

Node MapGrid::obstacle(Tile from, Tile step, const Nature& mover) const {
    if (const Node wall = wall_on(from + step, mover); wall || step.x == 0 || step.y == 0) return wall;
    const Node beside = wall_on(from + Tile{step.x, 0}, mover);
    return beside ? beside : wall_on(from + Tile{0, step.y}, mover);
}

std::span<const Tile> MapGrid::steps() const {
    static constexpr std::array<Tile, 8> all{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    return std::span{all}.first(rules.diagonals ? 8 : 4);
}

Node MapGrid::wall_on(Tile tile, const Nature& mover) const {
    if (tile.x < first_.x || tile.y < first_.y || tile.x > last_.x || tile.y > last_.y) return map_;
    const Figure square = frame.figure_of(tile);
    Node found;
    world_.find_walls(square.area(), mover, [&](const Nature& wall, const Figure& figure) {
        if (!found && wall.node != mover.node && overlap(square, figure) &&
            !(mover.node && is_below(wall.node, mover.node)))
            found = wall.node;
    });
    return found;
}

}  // namespace bough::detail::physics
