#include "tile_sprite.hpp"

#include <bough/components/detail/tile_geometry.hpp>

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::window {

TileSprite::TileSprite(std::uint32_t id, const MapLayout& layout, Images& images,
                       std::optional<glm::vec2> room) {
    const Tileset* set = layout.tileset_of(id);
    if (set == nullptr) return;
    const std::int64_t index = TileId::without_flags(id) - set->first_id;
    const auto own = std::ranges::find(set->images, index, &TileImage::index);
    const Images::Sheet& sheet =
        images.sheet(own != set->images.end() ? own->image : set->image, set->colour_key);
    texture = sheet.texture;
    if (!texture) return;

    glm::vec2 start{0};
    glm::vec2 pixels = sheet.size;
    if (own == set->images.end()) {
        pixels = {set->tile_width, set->tile_height};
        const glm::vec2 pitch = glm::max(pixels + static_cast<float>(set->spacing), 1.0F);
        const float width = sheet.size.x - static_cast<float>(set->margin) + pitch.x - pixels.x;
        const std::int64_t columns =
            set->columns > 0 ? set->columns : static_cast<std::int64_t>(std::max(width / pitch.x, 1.0F));
        const std::int64_t row = index / columns;
        start = static_cast<float>(set->margin) + glm::vec2{index % columns, row} * pitch;
    } else if (const TileInfo* info = layout.info_of(id); info != nullptr && info->size != glm::vec2{0}) {
        start = glm::min(info->corner, sheet.size);
        pixels = glm::min(info->size, sheet.size - start);
    }

    const auto has = [id](std::uint32_t flag) { return (id & flag) != 0; };
    const bool is_transposed = has(TileId::flipped_diagonally) && !layout.is_hexagonal();
    const glm::vec2 in_a_cell =
        set->fits_grid ? glm::vec2{layout.map().tile_width, layout.map().tile_height} : pixels;
    const TilePicture picture{*set, pixels, room ? *room / layout.units_per_pixel() : in_a_cell,
                              is_transposed};
    size = picture.size * layout.units_per_pixel();
    offset = picture.corner * layout.units_per_pixel();
    if (layout.is_hexagonal())
        turn = glm::radians((has(TileId::flipped_diagonally) ? 60.0F : 0) +
                            (has(TileId::turned_120_degrees) ? 120.0F : 0));

    // From the picture back to the image, so the flip that comes first is undone last.
    texcoords = {glm::vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (glm::vec2& corner : texcoords) {
        if (has(TileId::flipped_horizontally)) corner.x = 1 - corner.x;
        if (has(TileId::flipped_vertically)) corner.y = 1 - corner.y;
        if (is_transposed) std::swap(corner.x, corner.y);
        constexpr float inset = 0.02F;  // Pixels: enough for no rounding to reach the next tile.
        corner = (start + inset + corner * (pixels - 2 * inset)) / sheet.size;
    }
}

void TileSprite::draw(Sketch& sketch, glm::vec2 corner, glm::vec4 tint) const {
    std::array<glm::vec2, 4> corners = rectangle(corner + offset, corner + offset + size);
    if (turn != 0) {
        const glm::vec2 middle = corner + offset + size / 2.0F;
        const glm::mat2 rotation{std::cos(turn), -std::sin(turn), std::sin(turn), std::cos(turn)};
        for (glm::vec2& point : corners) point = middle + rotation * (point - middle);
    }
    sketch.fill(corners, tint, texture, texcoords);
}

}  // namespace bough::detail::window
