#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/row_set.hpp>
#include <bough/scenegraph/detail/storage/renumbering.hpp>
#include <bough/scenegraph/detail/storage/tree.hpp>

#include <array>
#include <memory>
#include <vector>

namespace bough::detail {

std::size_t count_rows(const Runs& runs);

/// Gives each node a row, and knows which order of rows is pre-order.
///
/// After `rearrange` the rows are in pre-order, so each subtree is one range of them. Edits move no row. A
/// new node gets the next one, which keeps that order if its parent's range is the last; other edits mark the
/// rows that they concern. So pre-order is still the order of the rows, less the subtrees that have left, and
/// with a detour along the links to those that have come.
class Layout {
public:
    Layout();

    /// Those of destroyed nodes included.
    Row row_count() const { return static_cast<Row>(slots_.size()); }
    Slot slot(Row row) const { return slots_[row]; }

    /// Meaningful only with the `depth_shift` of the row's run.
    std::uint32_t depth(Row row) const { return depths_[row]; }
    const std::uint32_t* depths() const { return depths_.data(); }

    /// After this, that many `append`s cannot throw, if they nest no deeper than `depth`.
    void prepare_rows(std::size_t rows, std::size_t depth = 1) {
        if (rows > room_ - row_count()) grow(rows);
        make_room(open_, depth);
    }

    /// For a new node that is its parent's last child.
    [[BOUGH_ALWAYS_INLINE]] void append(Slot slot, Row parent) noexcept {
        const Row row = row_count();
        const bool is_in_place = ends_[parent] == no_row && (edits_[parent] & (extended | shuffled)) == 0;
        close_ranges_from(is_in_place ? parent + 1 : 0);
        if (!is_in_place) mark(parent, extended);
        open_.push_back(row);
        slots_.push_back(slot);
        depths_.push_back(depths_[parent] + 1);
        ends_.push_back(no_row);
        edits_.push_back(is_in_place ? 0 : moved);
    }

    // For each other change of the tree.
    void note_last_child_added(Row parent) noexcept { mark(parent, extended); }
    void note_child_inserted(Row parent) noexcept { mark(parent, shuffled); }
    void note_moved(Row row) noexcept {
        if (ends_[row] == no_row) close_ranges_from(row);
        mark(row, moved);
    }
    void note_destroyed(Row row) noexcept { mark(row, destroyed); }
    void note_destroyed(Row begin, Row end) noexcept;

    bool is_destroyed(Row row) const { return (edits_[row] & destroyed) != 0; }

    /// Those of a block that `DeadRows::may_stay` leaves in the runs.
    Mask dead_rows(Row index) const { return edited_.block(index) & ~relinked_.block(index); }

    /// The row after a subtree that is exactly one range of rows, else `top`.
    Row end_of_intact_subtree(Row top) const;

    /// The pre-order of a subtree, without the rows from `limit` on.
    std::shared_ptr<const Runs> runs_below(const Tree& tree, Slot top, Row limit,
                                           DeadRows dead = DeadRows::left_out);

    /// Where the runs go on after the subtree of the node at `place`. In an orderly scene that is one hop.
    Place after_subtree(const Runs& runs, Place place) {
        const auto depth_here = [&] { return depths_[place.row] + runs[place.run].depth_shift; };
        for (const std::uint32_t top = depth_here();; ++wasted_steps_) {
            place.row = ends_[place.row];
            if (place.row >= runs[place.run].end) place = Place::start_of(runs, place.run + 1);
            if (place.run == runs.size() || depth_here() <= top) return place;
        }
    }

    /// Whether disorder has by now cost as much as rearranging would.
    bool worth_rearranging() const { return !edited_.untouched() && wasted_steps_ >= steps_to_rearrange(); }

    bool is_in_disarray(const Runs& runs) const { return runs.size() > row_count() / 4; }

    /// Puts the rows in the order of `runs`, which must be the root's: in two steps.
    Renumbering plan_rearrangement(const Runs& runs);
    void rearrange(const Runs& runs) noexcept;

    /// Closes up the rows of destroyed nodes, and comes no nearer to pre-order: in two steps.
    Renumbering plan_compaction() const;
    void compact(const Renumbering& plan) noexcept;

    /// Frees its spare room, if that is most of it.
    void shrink();

private:
    /// What has become of a row's node since the rows were rearranged.
    enum Edit : std::uint8_t {
        extended = 1,  ///< It has further children, after those that it had.
        shuffled = 2,  ///< It has further children among those.
        moved = 4,     ///< It is no part of its parent's range.
        destroyed = 8,
    };

    /// Rearranging goes straight through memory, so a step costs more beside it once the rows outgrow the
    /// cache.
    std::size_t steps_to_rearrange() const {
        return 256 + std::min<std::size_t>(row_count(), 32'768 + row_count() / 3);
    }

    void grow(std::size_t rows);
    void resize(std::size_t rows);
    [[BOUGH_ALWAYS_INLINE]] void mark(Row row, Edit edit) noexcept {
        edits_[row] |= edit;
        edited_.add_prepared(block_of(row), mask_of(row));
        if (edit != destroyed) relinked_.add_prepared(block_of(row), mask_of(row));
    }
    void close_ranges_from(Row first) noexcept {
        for (; !open_.empty() && open_.back() >= first; open_.pop_back()) ends_[open_.back()] = row_count();
    }
    void find_ends() noexcept;
    Slot first_newcomer(const Tree& tree, Row parent) const;
    Runs follow_links(const Tree& tree, Slot top, Row limit, const RowSet& marked);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> depths_;
    std::vector<Row> ends_;  ///< Of each row's range; `no_row` while that is open, and takes in new rows.
    std::vector<Row> open_;  ///< The rows whose ranges are, each within the one before.
    std::vector<Row> ends_by_depth_;  ///< Between the two steps of rearranging.
    std::vector<std::uint8_t> edits_;
    RowSet edited_;    ///< The rows that have any.
    RowSet relinked_;  ///< The same, unless it is only that they have been destroyed.
    Row room_ = 1;
    std::size_t wasted_steps_ = 0;

    struct KeptRuns {
        std::shared_ptr<const Runs> runs;
        std::uint64_t version = 0;
        Slot top = no_slot;
        Row limit = 0;
    };
    std::array<KeptRuns, 2> last_;  ///< By DeadRows.
};

}  // namespace bough::detail
