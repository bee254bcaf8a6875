#include <bough/scenegraph/detail/storage/layout.hpp>

#include <bough/framework/error.hpp>

#include <algorithm>
#include <span>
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

}  // namespace

Layout::Layout() : slots_{root_slot}, depths_{0}, ends_{no_row}, open_{0}, edits_{0} {
    edited_.prepare(room_);
    relinked_.prepare(room_);
}

void Layout::grow(std::size_t rows) {
    if (rows >= no_row - 2 * block_rows - row_count()) throw Error("cannot create a node: the scene is full");
    make_room(slots_, rows);
    make_room(depths_, rows);
    make_room(ends_, rows);
    make_room(edits_, rows);
    const std::size_t capacity =
        std::min({slots_.capacity(), depths_.capacity(), ends_.capacity(), edits_.capacity()});
    const auto room = static_cast<Row>(std::min<std::size_t>(capacity, no_row - 2 * block_rows - 1));
    edited_.prepare(room);
    relinked_.prepare(room);
    room_ = room;
}

void Layout::note_destroyed(Row begin, Row end) noexcept {
    for (std::uint8_t& edit : std::span{edits_}.subspan(begin, end - begin)) edit |= destroyed;
    for (Row row = begin; row < end; row = end_in_block(row, end))
        edited_.add_prepared(block_of(row), mask_between(row, end_in_block(row, end)));
}

Row Layout::end_of_intact_subtree(Row top) const {
    const Row end = std::min(ends_[top], row_count());
    return (edits_[top] & (extended | shuffled)) == 0 && edited_.next(top + 1, end) == end ? end : top;
}

std::shared_ptr<const Runs> Layout::runs_below(const Tree& tree, Slot top, Row limit, DeadRows dead) {
    if (row_count() == tree.size()) dead = DeadRows::left_out;  // There are none, so both are the same.
    KeptRuns& last = last_[static_cast<std::size_t>(dead)];
    if (last.top != top || last.version != tree.version() || last.limit != limit) {
        for (KeptRuns& kept : last_) {
            if (kept.version != tree.version()) kept = {};
        }
        const RowSet& marked = dead == DeadRows::left_out ? edited_ : relinked_;
        last = {std::make_shared<const Runs>(follow_links(tree, top, limit, marked)), tree.version(), top,
                limit};
    }
    if (last.runs->size() > 1) wasted_steps_ += 2 * last.runs->size();
    return last.runs;
}

Slot Layout::first_newcomer(const Tree& tree, Row parent) const {
    Slot newcomer = no_slot;
    for (Slot child = tree.last_child(slots_[parent]); child != no_slot;
         child = tree.previous_sibling(child)) {
        if ((edits_[tree.row(child)] & moved) == 0) break;
        newcomer = child;
    }
    return newcomer;
}

Runs Layout::follow_links(const Tree& tree, Slot top, Row limit, const RowSet& marked) {
    struct Detour {
        Slot next_child;
        std::uint32_t depth;  ///< Of the children.
        Run rest;             ///< What comes after them.
    };
    Runs runs;
    std::vector<Detour> detours;
    Run run;
    Row linked =
        no_row;  // The row that a link has just led to, which is where it belongs even if it has moved.
    const auto follow_link = [&](Slot slot, std::uint32_t depth) {
        linked = tree.row(slot);
        run = linked < limit ? Run{linked, std::min(ends_[linked], limit), depth - depths_[linked]} : Run{};
    };

    for (follow_link(top, 0);; ++wasted_steps_) {
        const Row row = marked.next(run.begin, run.end);
        if (row == run.end) {
            extend(runs, run);
            if (detours.empty()) return runs;
            Detour& detour = detours.back();
            if (detour.next_child != no_slot) {
                follow_link(std::exchange(detour.next_child, tree.next_sibling(detour.next_child)),
                            detour.depth);
            } else {
                run = detour.rest;
                linked = no_row;
                detours.pop_back();
            }
            continue;
        }

        const Row after = std::min(ends_[row], run.end);
        const bool has_left = (edits_[row] & (moved | destroyed)) != 0 && row != linked;
        extend(runs, {run.begin, has_left ? row : row + 1, run.depth_shift});
        run.begin = has_left ? after : row + 1;
        if (has_left || (edits_[row] & (extended | shuffled)) == 0) continue;

        const bool by_links_alone = (edits_[row] & shuffled) != 0 || after == row + 1;
        detours.push_back({by_links_alone ? tree.first_child(slots_[row]) : first_newcomer(tree, row),
                           depths_[row] + run.depth_shift + 1, Run{after, run.end, run.depth_shift}});
        run.end = by_links_alone ? run.begin : after;
    }
}

Renumbering Layout::plan_rearrangement(const Runs& runs) {
    Renumbering plan{row_count()};
    std::uint32_t deepest = 0;
    for (const Run run : runs) {
        plan.add(run.begin, run.end);
        for (Row row = run.begin; row < run.end; ++row)
            deepest = std::max(deepest, depths_[row] + run.depth_shift);
    }
    open_.reserve(std::size_t{deepest} + 1);
    ends_by_depth_.assign(std::size_t{deepest} + 2, 0);
    return plan;
}

void Layout::rearrange(const Runs& runs) noexcept {
    // The ends are worked out afresh, so meanwhile their array is the spare that the others are copied to.
    auto next = ends_.begin();
    for (const Run run : runs) next = std::copy(slots_.begin() + run.begin, slots_.begin() + run.end, next);
    slots_.swap(ends_);
    next = ends_.begin();
    for (const Run run : runs) {
        next = std::transform(depths_.begin() + run.begin, depths_.begin() + run.end, next,
                              [run](std::uint32_t depth) { return depth + run.depth_shift; });
    }
    depths_.swap(ends_);
    resize(count_rows(runs));
    find_ends();

    std::ranges::fill(edits_, 0);
    edited_.clear();
    relinked_.clear();
    wasted_steps_ = 0;
    last_ = {};
}

// Going backwards, a range ends where its last child's does.
void Layout::find_ends() noexcept {
    std::vector<Row> by_depth = std::move(ends_by_depth_);
    const Row count = row_count();
    open_.clear();
    for (Row row = count; row-- > 0;) {
        const std::uint32_t depth = depths_[row];
        const Row end = std::max(row + 1, std::exchange(by_depth[depth + 1], 0));
        by_depth[depth] = std::max(by_depth[depth], end);
        ends_[row] = end == count ? no_row : end;
        if (end == count) open_.push_back(row);
    }
    std::ranges::reverse(open_);
}

Renumbering Layout::plan_compaction() const {
    Renumbering plan{row_count()};
    for (Row row = 0; row < row_count();) {
        const bool has_gone = is_destroyed(row);
        const Row begin = row;
        while (row < row_count() && is_destroyed(row) == has_gone) ++row;
        has_gone ? plan.pass_over(begin, row) : plan.add(begin, row);
    }
    plan.pass_over(row_count(), row_count() + 1);
    return plan;
}

void Layout::compact(const Renumbering& plan) noexcept {
    std::erase_if(open_, [&](Row row) { return is_destroyed(row); });
    for (Row& row : open_) row = plan[row];
    edited_.clear();
    relinked_.clear();
    for (Row old = 0; old < row_count(); ++old) {
        if (is_destroyed(old)) continue;
        const Row row = plan[old];
        slots_[row] = slots_[old];
        depths_[row] = depths_[old];
        ends_[row] = ends_[old] == no_row ? no_row : plan[ends_[old]];
        edits_[row] = edits_[old];
        if (edits_[row] != 0) mark(row, static_cast<Edit>(edits_[row]));
    }
    resize(plan.row_count());
    last_ = {};
}

void Layout::shrink() {
    if (room_ < 4 * std::size_t{row_count()} + 4096) return;
    room_ = row_count();
    slots_.shrink_to_fit();
    depths_.shrink_to_fit();
    ends_.shrink_to_fit();
    edits_.shrink_to_fit();
}

void Layout::resize(std::size_t rows) {
    slots_.resize(rows);
    depths_.resize(rows);
    ends_.resize(rows);
    edits_.resize(rows);
}

std::size_t count_rows(const Runs& runs) {
    std::size_t rows = 0;
    for (const Run& run : runs) rows += run.end - run.begin;
    return rows;
}

}  // namespace bough::detail
