#include "map_layout.hpp"

#include <bough/scenegraph/scene.hpp>

namespace bough::detail::window {

MapLayout::MapLayout(Node within) {
    while (within && !within.has<TileMap>()) within = within.parent();
    if (!within) return;
    node_ = within;
    map_ = *within.get<const TileMap>();
    if (const auto sets = within.try_get<const Tilesets>()) sets_ = &*sets;
    if (map_.orientation == "oblique") grid_ = Grid::oblique;
    if (map_.orientation == "isometric") grid_ = Grid::diamond;
    if (map_.orientation == "staggered" || is_hexagonal()) grid_ = Grid::staggered;
}

glm::vec2 MapLayout::corner_of(Tile tile, glm::vec2 cell_size) const {
    glm::vec2 cells{tile.x, tile.y};  // To the cell's top left, with y down.
    if (grid_ == Grid::diamond) cells = glm::vec2{cells.x - cells.y - 1, cells.x + cells.y} / 2.0F;
    if (grid_ == Grid::staggered) {
        // Tiled keeps to whole pixels, so a cell of an odd size is one less.
        const int across = map_.staggers_columns ? 0 : 1;
        const glm::vec2 pixels = glm::max(glm::vec2{map_.tile_width, map_.tile_height}, 1.0F);
        glm::vec2 side{0};
        side[across] = static_cast<float>(map_.hex_side);
        const glm::vec2 slope = glm::trunc((pixels - side) / 2.0F);
        glm::vec2 place = cells * 2.0F * slope;
        place[across] = cells[across] * (slope + side)[across];
        if (is_shifted(tile)) place[1 - across] += slope[1 - across];
        cells = (place + glm::vec2{0, 2 * slope.y + side.y - pixels.y}) / pixels;
    }
    const glm::vec2 corner = glm::vec2{cells.x, -cells.y - 1} * cell_size;
    return grid_ == Grid::oblique ? glm::mat2{object_matrix()} * corner : corner;
}

std::array<std::int64_t, 3> MapLayout::draw_order_of(Tile tile) const {
    const std::int64_t x = tile.x;
    const std::int64_t y = tile.y;
    if (grid_ == Grid::diamond) return {x + y, 0, x};
    if (grid_ == Grid::staggered) return {y, map_.staggers_columns && is_shifted(tile) ? 1 : 0, x};
    const RenderOrder order = map_.render_order;
    return {order == RenderOrder::right_up || order == RenderOrder::left_up ? -y : y, 0,
            order >= RenderOrder::left_down ? -x : x};
}

glm::vec2 MapLayout::image_corner() const {
    return {grid_ == Grid::diamond ? -0.5F * static_cast<float>(map_.height) : 0, 0};
}

std::vector<glm::vec2> MapLayout::cell_outline(glm::vec2 cell_size) const {
    if (grid_ == Grid::square || grid_ == Grid::oblique)
        return {{0, 0}, {cell_size.x, 0}, cell_size, {0, cell_size.y}};
    const float half_side = static_cast<float>(map_.hex_side) * units_per_pixel() / 2;
    const glm::vec2 flat = map_.staggers_columns ? glm::vec2{half_side, 0} : glm::vec2{0, half_side};
    const glm::vec2 mid = cell_size / 2.0F;
    return {{mid.x - flat.x, 0},           {mid.x + flat.x, 0},
            {cell_size.x, mid.y - flat.y}, {cell_size.x, mid.y + flat.y},
            {mid.x + flat.x, cell_size.y}, {mid.x - flat.x, cell_size.y},
            {0, mid.y + flat.y},           {0, mid.y - flat.y}};
}

glm::mat4 MapLayout::object_matrix() const {
    if (grid_ == Grid::oblique) {
        const glm::vec2 slant = -map_.skew / glm::max(glm::vec2{map_.tile_height, map_.tile_width}, 1.0F);
        return glm::mat4{glm::mat2{1, slant.y, slant.x, 1}};
    }
    if (grid_ != Grid::diamond) return glm::mat4{1};
    const float wide = 0.5F / (static_cast<float>(std::max(map_.tile_height, 1)) * units_per_pixel());
    return glm::mat4{glm::mat2{wide, -0.5F, wide, 0.5F}};
}

}  // namespace bough::detail::window
