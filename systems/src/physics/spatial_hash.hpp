#pragma once

#include "figure.hpp"

#include <cstdint>
#include <vector>

namespace bough::detail::physics {

/// What a collider is, and what it can meet.
struct LayerFilter {
    std::uint32_t layers = ~std::uint32_t{0};
    std::uint32_t mask = ~std::uint32_t{0};

    bool meets(const LayerFilter& other) const {
        return (layers & other.mask) != 0 && (other.layers & mask) != 0;
    }
    bool operator==(const LayerFilter&) const = default;
};

/// Finds the numbered areas that meet a given one.
///
/// There is a grid for each filter, size and shape of area, with cells about twice as large. An area is
/// listed in the one cell that holds its lower corner, so neither a huge wall nor a tiny one costs more than
/// any other. If searches mostly cross empty cells of a grid, its cells grow.
class SpatialHash {
public:
    using Id = std::uint32_t;

    /// Adds it, or moves it.
    void place(Id id, const Area& area, LayerFilter filter);
    /// If it is there.
    void remove(Id id);

    /// Calls `use(id)` once for each, but may leave out those that the seeker cannot meet. `use` must not
    /// search.
    template <class Use>
    void find(const Area& area, const LayerFilter* seeker, const Use& use) {
        for (Id index = 0; index < grids_.size(); ++index) {
            const Grid& grid = grids_[index];
            if (!grid.members.empty() && (seeker == nullptr || grid.filter.meets(*seeker)))
                find_in_grid(index, area, use);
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
        LayerFilter filter;
        Point finest;  ///< The cells to a unit that suit the size of its areas.
        Point cells_per_unit = finest;
        Point largest{0};
        std::vector<Id> members{};
        /// Empty cells that searches have crossed, less areas that they have tested in vain.
        double waste = 0;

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
        Id rank = 0;  ///< Among its grid's members.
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
    void find_in_grid(Id index, const Area& area, const Use& use) {
        Grid& grid = grids_[index];
        const Cell first = grid.cell_of(area.min - grid.largest);
        const Cell last = grid.cell_of(area.max);
        const double cells =
            static_cast<double>(last.x - first.x + 1) * static_cast<double>(last.y - first.y + 1);
        const auto count = static_cast<double>(grid.members.size());
        std::size_t found = 0;
        std::size_t missed = 0;
        const auto test = [&](Id id) {
            if (!items_[id].area.meets(area)) return void(++missed);
            ++found;
            use(id);
        };
        if (cells > count) {
            for (const Id id : grid.members) test(id);
            missed = 0;
        } else {
            for_each_in_cells(index, first, last, test);
        }

        constexpr double usual = 16;
        const double fair = usual + 4 * static_cast<double>(found);
        grid.waste +=
            std::max(std::min(cells, count) - fair, 0.0) - std::max(static_cast<double>(missed) - fair, 0.0);
        if (std::abs(grid.waste) > 4 * count) resize_cells(index);
    }

    template <class Use>
    void for_each_in_cells(Id grid, Cell first, Cell last, const Use& use) const {
        for (Cell cell = first; cell.y <= last.y; ++cell.y) {
            for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
                for (Id id = buckets_[bucket_of(grid, cell)]; id != none; id = items_[id].next) {
                    if (items_[id].cell == cell && items_[id].grid == grid) use(id);
                }
            }
        }
    }

    Id grid_for(Point size, LayerFilter filter);
    void resize_cells(Id index);
    void link(Id id);
    void unlink(Id id);

    std::vector<Grid> grids_;
    std::vector<Item> items_;
    std::vector<Id> buckets_;
};

}  // namespace bough::detail::physics
