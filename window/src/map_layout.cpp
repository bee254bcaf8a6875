#include "map_layout.hpp"

#include <bough/scenegraph/scene.hpp>

namespace bough::detail::window {

MapLayout::MapLayout(Node within) {
    while (within && !within.has<TileMap>()) within = within.parent();
    if (!within) return;
    map_ = *within.get<const TileMap>();
    if (const auto sets = within.try_get<const Tilesets>()) sets_ = &*sets;
    if (map_.orientation == "isometric") grid_ = Grid::diamond;
    if (map_.orientation == "staggered" || is_hexagonal()) grid_ = Grid::staggered;
}

glm::vec2 MapLayout::corner_of(Tile tile, glm::vec2 cell_size) const {
    glm::vec2 cells{tile.x, tile.y};  // To the cell's top left, with y down.
    if (grid_ == Grid::diamond) cells = glm::vec2{cells.x - cells.y - 1, cells.x + cells.y} / 2.0F;
    if (grid_ == Grid::staggered) {
        const int across = map_.staggers_columns ? 0 : 1;
        const bool is_even = (map_.staggers_columns ? tile.x : tile.y) % 2 == 0;
        const float side = static_cast<float>(map_.hex_side) * units_per_pixel();
        cells[across] *= (1 + side / cell_size[across]) / 2;
        if (is_even == map_.staggers_even) cells[1 - across] += 0.5F;
    }
    return glm::vec2{cells.x, -cells.y - 1} * cell_size;
}

std::vector<glm::vec2> MapLayout::cell_outline(glm::vec2 cell_size) const {
    if (grid_ == Grid::square) return {{0, 0}, {cell_size.x, 0}, cell_size, {0, cell_size.y}};
    const float half_side = static_cast<float>(map_.hex_side) * units_per_pixel() / 2;
    const glm::vec2 flat = map_.staggers_columns ? glm::vec2{half_side, 0} : glm::vec2{0, half_side};
    const glm::vec2 mid = cell_size / 2.0F;
    return {{mid.x - flat.x, 0},           {mid.x + flat.x, 0},
            {cell_size.x, mid.y - flat.y}, {cell_size.x, mid.y + flat.y},
            {mid.x + flat.x, cell_size.y}, {mid.x - flat.x, cell_size.y},
            {0, mid.y + flat.y},           {0, mid.y - flat.y}};
}

glm::mat4 MapLayout::object_matrix() const {
    if (grid_ != Grid::diamond) return glm::mat4{1};
    const float wide = 0.5F / (static_cast<float>(std::max(map_.tile_height, 1)) * units_per_pixel());
    return glm::mat4{glm::mat2{wide, -0.5F, wide, 0.5F}};
}

}  // namespace bough::detail::window
