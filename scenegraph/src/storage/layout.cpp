#include <bough/scenegraph/detail/storage/layout.hpp>

#include <bough/framework/error.hpp>

#include <algorithm>
#include <utility>

namespace bough::detail {
namespace {

void extend(Runs& runs, Run run) {
    if (run.begin == run.end) return;
    if (!runs.empty() && runs.back().end == run.begin && runs.back().depth_shift == run.depth_shift) {
        runs.back().end = run.end;
    } else {
        runs.push_back(run);
    }
}

/// The size of each subtree, from the depths of the nodes in pre-order.
void measure_subtrees(const std::vector<std::uint32_t>& depths, std::vector<Row>& sizes) {
    std::vector<Row> rows_at_or_below(std::size_t{std::ranges::max(depths)} + 2);
    for (std::size_t row = depths.size(); row-- > 0;) {
        sizes[row] = 1 + std::exchange(rows_at_or_below[depths[row] + 1], 0);
        rows_at_or_below[depths[row]] += sizes[row];
    }
}

}  // namespace

Layout::Layout() : slots_{root_slot}, depths_{0}, sizes_{1} { edited_.prepare(room_); }

void Layout::grow(std::size_t rows) {
    if (rows >= no_row - 2 * block_rows - row_count()) throw Error("cannot create a node: the scene is full");
    make_room(slots_, rows);
    make_room(depths_, rows);
    make_room(sizes_, rows);
    const std::size_t capacity = std::min({slots_.capacity(), depths_.capacity(), sizes_.capacity()});
    const auto room = static_cast<Row>(std::min<std::size_t>(capacity, no_row - 2 * block_rows - 1));
    edited_.prepare(room);
    room_ = room;
}

std::shared_ptr<const Runs> Layout::runs_below(const Tree& tree, Slot top, Row limit) {
    if (last_.top != top || last_.version != tree.version() || last_.limit != limit) {
        last_ = {std::make_shared<const Runs>(follow_links(tree, top, limit)), tree.version(), top, limit};
    }
    if (last_.runs->size() > 1) wasted_steps_ += 2 * last_.runs->size();
    return last_.runs;
}

Runs Layout::follow_links(const Tree& tree, Slot top, Row limit) {
    struct Detour {
        Slot next_child;
        std::uint32_t depth;  ///< Of the children.
        Run rest;             ///< What comes after them.
    };
    const auto subtree_at = [&](Row row, std::uint32_t depth) {
        return row < limit ? Run{row, row + sizes_[row], depth - depths_[row]} : Run{};
    };

    Runs runs;
    std::vector<Detour> detours;
    for (Run run = subtree_at(tree.row(top), 0);; ++wasted_steps_) {
        const Row edited = edited_.next(run.begin, run.end);
        if (edited != run.end) {
            detours.push_back({tree.first_child(slots_[edited]), depths_[edited] + run.depth_shift + 1,
                               Run{edited + sizes_[edited], run.end, run.depth_shift}});
            run.end = edited + 1;
        }
        extend(runs, run);
        if (detours.empty()) return runs;

        Detour& detour = detours.back();
        if (detour.next_child == no_slot) {
            run = detour.rest;
            detours.pop_back();
        } else {
            run = subtree_at(tree.row(detour.next_child), detour.depth);
            detour.next_child = tree.next_sibling(detour.next_child);
        }
    }
}

Layout Layout::rearranged(const Runs& runs) const {
    const std::size_t count = count_rows(runs);
    Layout result;
    result.grow(count + count / 16);  // Spares the next few nodes a reallocation.
    result.slots_.resize(count);
    result.depths_.resize(count);
    result.sizes_.resize(count);

    Row first = 0;
    for (const Run run : runs) {
        for (std::size_t i = 0; i < run.end - run.begin; ++i) {
            result.slots_[first + i] = slots_[run.begin + i];
            result.depths_[first + i] = depths_[run.begin + i] + run.depth_shift;
        }
        first += run.end - run.begin;
    }
    measure_subtrees(result.depths_, result.sizes_);
    return result;
}

std::size_t count_rows(const Runs& runs) {
    std::size_t rows = 0;
    for (const Run& run : runs) rows += run.end - run.begin;
    return rows;
}

}  // namespace bough::detail
