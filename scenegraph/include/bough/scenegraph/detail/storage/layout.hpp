#pragma once

#include <bough/scenegraph/columnar/row_set.hpp>
#include <bough/scenegraph/detail/storage/tree.hpp>

#include <memory>
#include <vector>

namespace bough::detail {

std::size_t count_rows(const Runs& runs);

/// Gives each node a row, and knows which order of rows is pre-order.
///
/// After `rearrange` the rows are in pre-order, so each subtree is one run. Edits move no row: a new
/// node gets the next one, and a parent whose list of children changes is marked as edited. So pre-order
/// is still the order of the rows, but for a detour along the links at each edited node.
class Layout {
public:
    Layout();

    /// Those of destroyed nodes included.
    Row row_count() const { return static_cast<Row>(slots_.size()); }
    Slot slot(Row row) const { return slots_[row]; }

    /// Meaningful only with the `depth_shift` of the row's run.
    std::uint32_t depth(Row row) const { return depths_[row]; }
    const std::uint32_t* depths() const { return depths_.data(); }

    /// After this, that many `append`s cannot throw.
    void prepare_rows(std::size_t rows) {
        if (rows > room_ - row_count()) grow(rows);
    }

    void append(Slot slot, Row parent_row) noexcept {
        slots_.push_back(slot);
        depths_.push_back(depths_[parent_row] + 1);
        sizes_.push_back(1);
    }

    /// To be called whenever the list of that node's children changes.
    void mark_edited(Row parent) noexcept { edited_.add_prepared(block_of(parent), mask_of(parent)); }

    /// The pre-order of a subtree, without the rows from `limit` on.
    std::shared_ptr<const Runs> runs_below(const Tree& tree, Slot top, Row limit);

    /// Where the runs go on after the subtree of the node at `place`. In an orderly scene that is one hop.
    Place after_subtree(const Runs& runs, Place place) {
        const auto depth_here = [&] { return depths_[place.row] + runs[place.run].depth_shift; };
        for (const std::uint32_t top = depth_here();; ++wasted_steps_) {
            place.row += sizes_[place.row];
            if (place.row >= runs[place.run].end) place = Place::start_of(runs, place.run + 1);
            if (place.run == runs.size() || depth_here() <= top) return place;
        }
    }

    /// Whether disorder has by now cost as much as rearranging would.
    bool worth_rearranging() const {
        return !edited_.untouched() && wasted_steps_ >= row_count() + least_waste;
    }

    /// The layout with the rows in the order of `runs`, which must be the root's.
    Layout rearranged(const Runs& runs) const;

private:
    static constexpr std::size_t least_waste = 256;

    void grow(std::size_t rows);
    Runs follow_links(const Tree& tree, Slot top, Row limit);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> depths_;
    std::vector<Row> sizes_;  ///< Of the subtrees, as they were last rearranged; 1 for a newer node.
    RowSet edited_;
    Row room_ = 1;
    std::size_t wasted_steps_ = 0;

    struct {
        std::shared_ptr<const Runs> runs;
        std::uint64_t version = 0;
        Slot top = no_slot;
        Row limit = 0;
    } last_;
};

}  // namespace bough::detail
