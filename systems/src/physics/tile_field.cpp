#include "tile_field.hpp"

#include <bough/components/detail/tile_geometry.hpp>
#include <bough/framework/error.hpp>

namespace bough::detail::physics {

std::optional<TileFrame> TileFrame::of(const glm::mat4& world, glm::vec2 tile_size) {
    const TileFrame frame{{world[3].x, world[3].y}, Point{world[0].x, -world[1].y} * Point{tile_size}};
    const bool is_upright = std::abs(world[0].y) < 1e-6 * std::abs(world[0].x) &&
                            std::abs(world[1].x) < 1e-6 * std::abs(world[1].y);
    const bool has_size =
        std::isnormal(frame.step.x * frame.step.y) && std::isfinite(frame.origin.x + frame.origin.y);
    return is_upright && has_size ? std::optional{frame} : std::nullopt;
}

TileField::TileField(const TileLayer& layer, const TileMap* map, const Tilesets* sets) {
    const bool has_shapes = !layer.whole_tiles && map != nullptr && sets != nullptr;
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> outline_of_id;
    constexpr std::int64_t farthest = 1 << 29;
    for (const TileChunk& chunk : layer.chunks) {
        for (std::int64_t index = 0; index < std::ssize(chunk.ids); ++index) {
            if (TileId::without_flags(chunk.ids[index]) == 0) continue;
            if (chunk.width <= 0) throw Error("a chunk of its TileLayer has no width");
            const std::int64_t x = chunk.corner.x + index % chunk.width;
            const std::int64_t y = chunk.corner.y + index / chunk.width;
            if (std::max(std::abs(x), std::abs(y)) > farthest)
                throw Error("a tile lies over 2^29 from its layer's origin");
            const Tile page{static_cast<int>(x >> 6), static_cast<int>(y >> 6)};
            const auto [number, is_new] = numbers_.try_emplace(key_of(page), pages_.size());
            if (is_new) pages_.push_back({{page.x * 64, page.y * 64}});
            Page& its_page = pages_[number->second];
            its_page.rows[y & 63] |= Mask{1} << (x & 63);
            if (!has_shapes) continue;

            const auto [outline, is_new_id] = outline_of_id.try_emplace(chunk.ids[index]);
            if (is_new_id) outline->second = add_outline(chunk.ids[index], *map, *sets);
            if (outline->second == 0) continue;
            its_page.outlines.resize(std::size_t{64} * 64);
            its_page.outlines[64 * (y & 63) + (x & 63)] = outline->second;
        }
    }
}

void TileField::set_frame(const TileFrame& frame) {
    if (std::exchange(frame_, frame).step == frame.step) return;
    for (std::vector<Shape>& outline : outlines_) {
        for (Shape& shape : outline) {
            shape.scaled_corners = shape.corners_in_cells;
            for (Point& corner : shape.scaled_corners) corner *= frame.step;
            shape.scaled =
                !shape.scaled_corners.empty()
                    ? polygon_of(shape.scaled_corners, 0)
                    : Figure{frame.step * shape.in_cells.centre, glm::abs(frame.step) * shape.in_cells.half,
                             std::abs(frame.step.x) * shape.in_cells.radius};
        }
    }
}

std::uint32_t TileField::add_outline(std::uint32_t id, const TileMap& map, const Tilesets& sets) {
    const TileInfo* info = sets.info_of(id);
    if (info == nullptr) return 0;
    const Tileset& set = *sets.set_of(id);
    const Point cell = glm::max(Point{map.tile_width, map.tile_height}, 1.0);

    std::vector<Shape> outline;
    for (const Collider& part :
         tile_colliders(set, *info, id, set.fits_grid ? glm::vec2{cell} : pixels_of(set, info))) {
        const auto in_cells = [&](glm::vec2 point) {
            return (Point{part.offset + point} / cell - 0.5) * Point{1, -1};
        };
        Shape shape{{in_cells({0, 0}), Point{part.half_extents} / cell, part.radius / cell.x}};
        Point reach =
            glm::abs(shape.in_cells.centre) + (Point{part.half_extents} + double{part.radius}) / cell;
        for (const glm::vec2 point : part.points)
            reach = glm::max(glm::abs(shape.corners_in_cells.emplace_back(in_cells(point))), reach);
        if (!glm::all(glm::lessThanEqual(reach, Point{4096})))
            throw Error("a tile's shape lies over 4,096 cells from the tile");
        reach_ = std::max(reach_, static_cast<int>(std::ceil(std::max(reach.x, reach.y) - 0.5)));
        outline.push_back(std::move(shape));
    }
    if (outline.empty()) return 0;
    outlines_.push_back(std::move(outline));
    return static_cast<std::uint32_t>(outlines_.size() - 1);
}

}  // namespace bough::detail::physics
