#pragma once

#include "figure.hpp"

#include <cstdint>
#include <vector>

namespace bough::detail::physics {

/// Finds the numbered areas that meet a given one.
///
/// There is a grid for each size and shape of area, with cells about twice as large. An area is listed in the
/// one cell that holds its lower corner, so neither a huge wall nor a tiny one costs more than any other.
class SpatialHash {
public:
    using Id = std::uint32_t;

    /// Adds it, or moves it.
    void place(Id id, const Area& area);
    /// If it is there.
    void remove(Id id);

    /// Calls `use(id)` once for each.
    template <class Use>
    void find(const Area& area, const Use& use) const {
        double cells = 0;
        for (const Grid& grid : grids_) {
            const Cell first = grid.cell_of(area.min - grid.largest);
            const Cell last = grid.cell_of(area.max);
            if (grid.count > 0)
                cells +=
                    static_cast<double>(last.x - first.x + 1) * static_cast<double>(last.y - first.y + 1);
        }
        if (cells > static_cast<double>(items_.size())) {
            for (Id id = 0; id < items_.size(); ++id) {
                if (items_[id].grid != none && items_[id].area.meets(area)) use(id);
            }
            return;
        }
        for (Id grid = 0; grid < grids_.size(); ++grid) {
            if (grids_[grid].count > 0) find_in_grid(grid, area, use);
        }
    }

private:
    static constexpr Id none = ~Id{0};

    struct Cell {
        std::int64_t x = 0;
        std::int64_t y = 0;
        bool operator==(const Cell&) const = default;
    };

    struct Grid {
        Point cells_per_unit;
        Point largest{0};
        std::size_t count = 0;

        Cell cell_of(Point point) const {
            constexpr double farthest = 1e15;  // Added first, so that dropping the fraction rounds down.
            const Point shifted = glm::clamp(point * cells_per_unit, -farthest, farthest) + farthest;
            return {static_cast<std::int64_t>(shifted.x), static_cast<std::int64_t>(shifted.y)};
        }
    };

    struct Item {
        Area area{};
        Cell cell{};
        Id grid = none;
        Id next = none;
        Id previous = none;
    };

    /// Four by four cells share a cache line.
    std::size_t bucket_of(Id grid, Cell cell) const {
        const auto x = static_cast<std::uint64_t>(cell.x);
        const auto y = static_cast<std::uint64_t>(cell.y);
        const std::uint64_t block = ((x >> 2) * 0x9e3779b97f4a7c15 + (y >> 2) * 0xc2b2ae3d27d4eb4f +
                                     std::uint64_t{grid} * 0x165667b19e3779f9) >>
                                    32;
        return (block << 4 | (y & 3) << 2 | (x & 3)) & (buckets_.size() - 1);
    }

    template <class Use>
    void find_in_grid(Id grid, const Area& area, const Use& use) const {
        const Cell first = grids_[grid].cell_of(area.min - grids_[grid].largest);
        const Cell last = grids_[grid].cell_of(area.max);
        for (Cell cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                for (Id id = buckets_[bucket_of(grid, cell)]; id != none; id = items_[id].next) {
                    const Item& item = items_[id];
                    if (item.area.meets(area) && item.cell == cell && item.grid == grid) use(id);
                }
            }
        }
    }

    Id grid_for(Point size);
    void link(Id id);

    std::vector<Grid> grids_;
    std::vector<Item> items_;
    std::vector<Id> buckets_;
};

}  // namespace bough::detail::physics
