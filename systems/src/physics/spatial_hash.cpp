#include "spatial_hash.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace bough::detail::physics {

void SpatialHash::place(Id id, const Area& area, LayerFilter filter) {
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
        const Point share = size * grid.finest;
        return grid.filter == filter && std::max(share.x, share.y) <= 1 && std::max(share.x, share.y) > 0.125;
    };
    const Id index = item.grid != none && suits(grids_[item.grid]) ? item.grid : grid_for(size, filter);
    Grid& grid = grids_[index];
    grid.largest = glm::max(grid.largest, size);
    item.area = area;
    if (item.grid == index) {
        if (item.cell == grid.cell_of(area.min)) return;
        unlink(id);
    } else {
        remove(id);
        item.grid = index;
        item.rank = static_cast<Id>(grid.members.size());
        grid.members.push_back(id);
    }
    link(id);
}

void SpatialHash::remove(Id id) {
    if (id >= items_.size() || items_[id].grid == none) return;
    unlink(id);
    std::vector<Id>& members = grids_[std::exchange(items_[id].grid, none)].members;
    members[items_[id].rank] = members.back();
    items_[members.back()].rank = items_[id].rank;
    members.pop_back();
}

SpatialHash::Id SpatialHash::grid_for(Point size, LayerFilter filter) {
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
    const Point finest{std::ldexp(1.0, -x), std::ldexp(1.0, -y)};
    const auto index_of = [&](LayerFilter wanted) {
        const auto is_it = [&](const Grid& grid) { return grid.finest == finest && grid.filter == wanted; };
        return static_cast<Id>(std::ranges::find_if(grids_, is_it) - grids_.begin());
    };
    if (index_of(filter) < grids_.size()) return index_of(filter);

    // Every search looks at every grid, so past some number, the rest of the filters share one.
    constexpr std::size_t most_grids = 64;
    const auto unused = std::ranges::find_if(grids_, [](const Grid& grid) { return grid.members.empty(); });
    if (unused != grids_.end()) {
        *unused = {filter, finest};
        return index_of(filter);
    }
    if (grids_.size() >= most_grids) filter = {};
    if (index_of(filter) == grids_.size()) grids_.push_back({filter, finest});
    return index_of(filter);
}

void SpatialHash::resize_cells(Id index) {
    Grid& grid = grids_[index];
    const double factor = std::exchange(grid.waste, 0) > 0 ? 0.5 : 2;
    if (factor > 1 && grid.cells_per_unit == grid.finest) return;
    grid.cells_per_unit *= factor;
    for (const Id id : grid.members) {
        unlink(id);
        link(id);
    }
}

void SpatialHash::link(Id id) {
    Item& item = items_[id];
    item.cell = grids_[item.grid].cell_of(item.area.min);
    Id& first = buckets_[bucket_of(item.grid, item.cell)];
    item.previous = none;
    item.next = first;
    if (first != none) items_[first].previous = id;
    first = id;
}

void SpatialHash::unlink(Id id) {
    const Item& item = items_[id];
    (item.previous != none ? items_[item.previous].next : buckets_[bucket_of(item.grid, item.cell)]) =
        item.next;
    if (item.next != none) items_[item.next].previous = item.previous;
}

}  // namespace bough::detail::physics
