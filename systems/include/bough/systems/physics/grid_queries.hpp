// Questions about the grid of a scene's TileMap. Each throws unless there is exactly one that is switched on.
#pragma once

#include <bough/components/tile.hpp>
#include <bough/scenegraph/scene.hpp>

#include <glm/vec2.hpp>

#include <optional>

namespace bough {

/// Where the node's origin is; for a GridMover on its way, where it counts as being.
Tile tile_of(Node node);
glm::vec2 centre_of(const Scene& scene, Tile tile);

/// The GridMovers there, oldest first.
NodeRange movers_on(const Scene& scene, Tile tile);

/// Those that one step can reach. A tile is blocked if any wall overlaps it, and no diagonal cuts a corner.
std::vector<Tile> adjacent_tiles(const Scene& scene, Tile tile);

/// The shortest way, without `from` and with `to`; or none.
std::optional<std::vector<Tile>> find_route(const Scene& scene, Tile from, Tile to);

}  // namespace bough
