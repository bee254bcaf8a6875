#pragma once

#include <bough/components/tile_map.hpp>
#include <bough/scenegraph/node.hpp>

#include <glm/mat4x4.hpp>

#include <array>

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

    const TileInfo* info_of(std::uint32_t id) const {
        return sets_ != nullptr ? sets_->info_of(id) : nullptr;
    }
    std::uint32_t shown_at(std::uint32_t id, double seconds) const {
        return sets_ != nullptr ? sets_->shown_at(id, seconds) : id;
    }
    const TileMap& map() const { return map_; }
    Node map_node() const { return node_; }  ///< False if there is none.
    float units_per_pixel() const { return 1 / static_cast<float>(std::max(map_.tile_width, 1)); }
    bool is_hexagonal() const { return map_.orientation == "hexagonal"; }

    /// The bottom left of the box around a cell.
    glm::vec2 corner_of(Tile tile, glm::vec2 cell_size) const;

    /// Cells are drawn in the order of these keys.
    std::array<std::int64_t, 3> draw_order_of(Tile tile) const;
    /// The top left of an image layer.
    glm::vec2 image_corner() const;
    /// A square, a diamond or a hexagon, from that corner.
    std::vector<glm::vec2> cell_outline(glm::vec2 cell_size) const;

    /// The objects of an isometric or oblique map keep the file's coordinates, which this slants. Else the
    /// identity.
    glm::mat4 object_matrix() const;

private:
    enum class Grid : std::uint8_t { square, diamond, staggered, oblique };

    bool is_shifted(Tile tile) const {
        return ((map_.staggers_columns ? tile.x : tile.y) % 2 == 0) == map_.staggers_even;
    }

    Node node_;
    TileMap map_;
    Grid grid_ = Grid::square;
    const Tilesets* sets_ = nullptr;
};

}  // namespace bough::detail::window
