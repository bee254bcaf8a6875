#include <bough/systems/physics/grid_queries.hpp>

#include <bough/scenegraph/entity_class.hpp>

#include "grid.hpp"

namespace bough {

using detail::physics::MapGrid;

Tile tile_of(Node node) { return MapGrid{node.scene()}.tile_of(node); }

glm::vec2 centre_of(const Scene& scene, Tile tile) { return MapGrid{scene}.frame.figure_of(tile).centre; }

NodeRange movers_on(const Scene& scene, Tile tile) {
    const MapGrid grid{scene};
    std::vector<Node> there;
    for (const Node mover : entities_with<GridMover>(scene)) {
        if (grid.tile_of(mover) == tile) there.push_back(mover);
    }
    return NodeRange{std::move(there)};
}

std::vector<Tile> adjacent_tiles(const Scene& scene, Tile tile) {
    const MapGrid grid{scene};
    std::vector<Tile> tiles;
    for (const Tile step : grid.steps()) {
        if (!grid.obstacle(tile, step, {})) tiles.push_back(tile + step);
    }
    return tiles;
}

}  // namespace bough
