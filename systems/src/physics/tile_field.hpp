#pragma once

#include <bough/components/tile_map.hpp>
#include <bough/scenegraph/columnar/rows.hpp>

#include "figure.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <glm/mat4x4.hpp>

#include <array>
#include <cmath>

namespace bough::detail::physics {

/// Where a grid's tiles lie in the world.
struct TileFrame {
    Point origin{0};
    Point step{1, -1};  ///< To the next column and the next row.

    /// None if the matrix turns or flattens it.
    static std::optional<TileFrame> of(const glm::mat4& world, glm::vec2 tile_size);

    Tile tile_at(Point point) const {
        constexpr double farthest = 1 << 30;  // Added first, so that dropping the fraction rounds down.
        const Point shifted = glm::clamp((point - origin) / step, 1 - farthest, farthest - 2) + farthest;
        return {static_cast<int>(shifted.x) - (1 << 30), static_cast<int>(shifted.y) - (1 << 30)};
    }

    Figure figure_of(Tile tile) const {
        return {origin + step * Point{tile.x + 0.5, tile.y + 0.5}, glm::abs(step) / 2.0};
    }
};

/// Which tiles of a layer are there, as a bit each in pages of 64 by 64, and the shapes of those that have
/// some.
class TileField {
public:
    /// Without a map and its tilesets, every tile is whole.
    TileField(const TileLayer& layer, const TileMap* map, const Tilesets* sets);

    TileField(TileField&&) = default;  // A copy's figures would point to the original's corners.
    TileField& operator=(TileField&&) = default;

    const TileFrame& frame() const { return frame_; }
    void set_frame(const TileFrame& frame);

    /// Calls `use(figure)` for each tile, or shape of one, that meets the area.
    template <class Use>
    void find(const Area& area, const Use& use) const {
        const Tile a = frame_.tile_at(area.min);
        const Tile b = frame_.tile_at(area.max);
        const Tile first{std::min(a.x, b.x) - reach_, std::min(a.y, b.y) - reach_};
        const Tile last{std::max(a.x, b.x) + reach_, std::max(a.y, b.y) + reach_};
        const std::int64_t pages =
            std::int64_t{(last.x >> 6) - (first.x >> 6) + 1} * ((last.y >> 6) - (first.y >> 6) + 1);
        if (pages > std::ssize(pages_)) {
            for (const Page& page : pages_) find_in_page(page, first, last, area, use);
            return;
        }
        for (int y = first.y >> 6; y <= last.y >> 6; ++y) {
            for (int x = first.x >> 6; x <= last.x >> 6; ++x) {
                if (const auto found = numbers_.find(key_of({x, y})); found != numbers_.end())
                    find_in_page(pages_[found->second], first, last, area, use);
            }
        }
    }

private:
    /// From the middle of its tile.
    struct Shape {
        Figure in_cells;
        Corners corners_in_cells{};
        Figure scaled{};
        Corners scaled_corners{};
    };

    struct Page {
        Tile corner;
        std::array<Mask, 64> rows{};
        /// For each place, its index in `outlines_`; empty if all are 0.
        std::vector<std::uint32_t> outlines{};
    };

    static std::uint64_t key_of(Tile page) {
        return std::uint64_t{static_cast<std::uint32_t>(page.x)} << 32 | static_cast<std::uint32_t>(page.y);
    }

    template <class Use>
    void find_in_page(const Page& page, Tile first, Tile last, const Area& area, const Use& use) const {
        const Tile corner = page.corner;
        const Tile from{std::max(first.x, corner.x) - corner.x, std::max(first.y, corner.y) - corner.y};
        const Tile to{std::min(last.x, corner.x + 63) - corner.x, std::min(last.y, corner.y + 63) - corner.y};
        for (int y = from.y; y <= to.y && from.x <= to.x; ++y) {
            for (const Row x : Bits{page.rows[y] & mask_between(from.x, to.x + 1)}) {
                const Figure cell = frame_.figure_of(corner + Tile{static_cast<int>(x), y});
                if (outlines_.size() == 1) {
                    use(cell);
                    continue;
                }
                for (const Shape& shape : outlines_[page.outlines.empty() ? 0 : page.outlines[64 * y + x]]) {
                    const Figure placed = shape.scaled.moved(cell.centre);
                    if (placed.area().meets(area)) use(placed);
                }
            }
        }
    }

    std::uint32_t add_outline(std::uint32_t id, const TileMap& map, const Tilesets& sets);

    TileFrame frame_{.step = Point{0}};
    /// The shapes of each kind of tile. The first is the whole cell.
    std::vector<std::vector<Shape>> outlines_{{Shape{{Point{0}, Point{0.5}}}}};
    int reach_ = 0;  ///< By how many cells a shape may stick out of its own.
    std::vector<Page> pages_;
    boost::unordered_flat_map<std::uint64_t, std::size_t> numbers_;
};

}  // namespace bough::detail::physics
