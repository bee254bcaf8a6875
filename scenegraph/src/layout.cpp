#include <bough/scenegraph/detail/layout.hpp>

#include <bough/framework/error.hpp>

#include <algorithm>
#include <utility>

namespace bough::detail {
namespace {

void extend(Runs& runs, Run run) {
    if (!runs.empty() && runs.back().end == run.begin && runs.back().depth_shift == run.depth_shift) {
        runs.back().end = run.end;
    } else {
        runs.push_back(run);
    }
}

}  // namespace

Layout::Layout() : slots_{root_slot}, depths_{0}, sizes_{1}, disturbed_{false}, moved_{0} {}

void Layout::prepare_row() {
    if (row_count() >= no_row - 2 * block_rows) throw Error("cannot create a node: the scene is full");
    make_room(slots_);
    make_room(depths_);
    make_room(sizes_);
    make_room(disturbed_);
    if (moved_.size() <= block_of(row_count())) moved_.push_back(0);
}

void Layout::append(Slot slot, Row parent_row) noexcept {
    slots_.push_back(slot);
    depths_.push_back(depths_[parent_row] + 1);
    sizes_.push_back(1);
    disturbed_.push_back(false);
}

void Layout::disturb(const Tree& tree, Slot parent) noexcept {
    for (Slot slot = parent; slot != no_slot && !disturbed_[tree.row(slot)]; slot = tree.parent(slot)) {
        disturbed_[tree.row(slot)] = true;
    }
}

std::shared_ptr<const Runs> Layout::runs_below(const Tree& tree, Slot top, Row limit) {
    if (last_.top != top || last_.version != tree.version() || last_.limit != limit) {
        last_ = {std::make_shared<const Runs>(follow_links(tree, top, limit)), tree.version(), top, limit};
    }
    if (last_.runs->size() > 1) wasted_steps_ += 2 * last_.runs->size();
    return last_.runs;
}

Runs Layout::follow_links(const Tree& tree, Slot top, Row limit) {
    struct Open {
        Slot slot;
        Row rows_before;
    };
    std::vector<Open> open;
    Runs runs;
    Row rows = 0;
    for (Slot slot = top;;) {
        const Row row = tree.row(slot);
        Slot next = tree.next_sibling(slot);
        if (row < limit) {
            const Row count = disturbed_[row] ? 1 : sizes_[row];
            extend(runs, {row, row + count, static_cast<std::uint32_t>(open.size()) - depths_[row]});
            if (disturbed_[row]) {
                open.push_back({slot, rows});
                next = tree.first_child(slot);
            }
            rows += count;
        }
        while (next == no_slot && !open.empty()) {
            sizes_[tree.row(open.back().slot)] = rows - open.back().rows_before;
            next = tree.next_sibling(open.back().slot);
            open.pop_back();
        }
        if (open.empty()) return runs;
        ++wasted_steps_;
        slot = next;
    }
}

Layout Layout::rearranged(const Runs& runs) const {
    const Row count = sizes_[0];
    const std::size_t room = count + count / 16;  // Spares the next few nodes a reallocation.
    Layout result;
    result.slots_.reserve(room);
    result.depths_.reserve(room);
    result.sizes_.reserve(room);
    result.slots_.resize(count);
    result.depths_.resize(count);
    result.sizes_.resize(count);
    result.disturbed_.resize(count);
    result.moved_.resize(block_of(count) + 1);
    Row new_row = 0;
    for (const Run& run : runs) {
        for (Row row = run.begin; row < run.end; ++row, ++new_row) {
            result.slots_[new_row] = slots_[row];
            result.depths_[new_row] = depths_[row] + run.depth_shift;
            result.sizes_[new_row] = sizes_[row];
            if ((moved_[block_of(row)] & mask_of(row)) != 0) result.mark_moved(new_row);
        }
    }
    return result;
}

void Layout::declare_in_order() noexcept {
    disturbed_.assign(disturbed_.size(), false);
    wasted_steps_ = 0;
}

void Layout::mark_moved(Row row) noexcept {
    moved_[block_of(row)] |= mask_of(row);
    any_moved_ = true;
}

void Layout::clear_moved() noexcept {
    if (std::exchange(any_moved_, false)) std::ranges::fill(moved_, 0);
}

}  // namespace bough::detail
