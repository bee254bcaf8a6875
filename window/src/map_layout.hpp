#pragma once

#include <bough/components/tile_map.hpp>
#include <bough/scenegraph/node.hpp>

#include <glm/mat4x4.hpp>

namespace bough::detail::window {

/// Where a map's cells and objects appear, in the space of their layer.
class MapLayout {
public:
    /// Of the map at or above that node; without one, a grid of squares.
    explicit MapLayout(Node within);

    /// Null if the map has none for that tile.
    const Tileset* tileset_of(std::uint32_t id) const {
        return sets_ != nullptr ? sets_->set_of(id) : nullptr;
    }

    float units_per_pixel() const { return 1 / static_cast<float>(std::max(map_.tile_width, 1)); }
    bool is_hexagonal() const { return map_.orientation == "hexagonal"; }

    /// The bottom left of the box around a cell.
    glm::vec2 corner_of(Tile tile, glm::vec2 cell_size) const;

    /// A square, a diamond or a hexagon, from that corner.
    std::vector<glm::vec2> cell_outline(glm::vec2 cell_size) const;

    /// The objects of an isometric map keep the file's coordinates, which this slants. Else the identity.
    glm::mat4 object_matrix() const;

private:
    enum class Grid : std::uint8_t { square, diamond, staggered };

    TileMap map_;
    Grid grid_ = Grid::square;
    const Tilesets* sets_ = nullptr;
};

}  // namespace bough::detail::window
