#pragma once

#include <bough/components/grid_mover.hpp>

#include "world.hpp"

namespace bough::detail::physics {

/// The scene's TileMap with its walls and rules, as they are now.
class MapGrid {
public:
    /// Throws unless the scene has exactly one map.
    explicit MapGrid(const Scene& scene);

    GridRules rules;
    TileFrame frame;

    const World& world() const { return world_; }

    Tile tile_of(Node node) const;
    Tile tile_of(const GridMover& mover) const {
        return mover.progress >= rules.switch_point ? mover.to : mover.from;
    }

    /// What keeps a mover from taking that step: a wall, or the map if it is the edge. False if nothing does.
    Node obstacle(Tile from, Tile step, const Nature& mover) const;

    /// Those that the rules allow.
    std::span<const Tile> steps() const;

private:
    Node wall_on(Tile tile, const Nature& mover) const;

    const World& world_;
    Node map_;
    Tile first_;
    Tile last_;
};

}  // namespace bough::detail::physics
