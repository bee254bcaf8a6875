#include "spatial_hash.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace bough::detail::physics {

void SpatialHash::place(Id id, const Area& area) {
    if (id >= items_.size()) items_.resize(id + 1);
    if (buckets_.size() < 4 * items_.size()) {
        buckets_.assign(std::bit_ceil(8 * items_.size() + 16), none);
        for (Id other = 0; other < items_.size(); ++other) {
            if (items_[other].grid != none) link(other);
        }
    }

    Item& item = items_[id];
    const Point size = area.max - area.min;
    const auto suits = [&](const Grid& grid) {
        const Point share = size * grid.cells_per_unit;
        return std::max(share.x, share.y) <= 1 && std::max(share.x, share.y) > 0.125;
    };
    const Id index = item.grid != none && suits(grids_[item.grid]) ? item.grid : grid_for(size);
    Grid& grid = grids_[index];
    grid.largest = glm::max(grid.largest, size);
    item.area = area;
    if (item.grid == index && item.cell == grid.cell_of(area.min)) return;

    remove(id);
    item.grid = index;
    item.cell = grid.cell_of(area.min);
    ++grid.count;
    link(id);
}

void SpatialHash::remove(Id id) {
    if (id >= items_.size() || items_[id].grid == none) return;
    Item& item = items_[id];
    (item.previous != none ? items_[item.previous].next : buckets_[bucket_of(item.grid, item.cell)]) =
        item.next;
    if (item.next != none) items_[item.next].previous = item.previous;
    --grids_[item.grid].count;
    item.grid = none;
}

SpatialHash::Id SpatialHash::grid_for(Point size) {
    // Cells are square, unless the area is far from it; then their sides go in steps of four, to keep grids
    // few.
    const auto exponent = [](double length) { return std::ilogb(std::max(length, 1e-9)) + 2; };
    int x = exponent(size.x);
    int y = exponent(size.y);
    if (std::abs(x - y) <= 2) {
        x = y = std::max(x, y);
    } else {
        x &= ~1;
        y &= ~1;
    }
    const Point cells_per_unit{std::ldexp(1.0, -x), std::ldexp(1.0, -y)};
    const auto found = std::ranges::find(grids_, cells_per_unit, &Grid::cells_per_unit);
    if (found != grids_.end()) return static_cast<Id>(found - grids_.begin());
    grids_.push_back({cells_per_unit});
    return static_cast<Id>(grids_.size() - 1);
}

void SpatialHash::link(Id id) {
    Item& item = items_[id];
    Id& first = buckets_[bucket_of(item.grid, item.cell)];
    item.previous = none;
    item.next = first;
    if (first != none) items_[first].previous = id;
    first = id;
}

}  // namespace bough::detail::physics
