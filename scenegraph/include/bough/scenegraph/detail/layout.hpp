#pragma once

#include <bough/scenegraph/detail/tree.hpp>

#include <memory>
#include <vector>

namespace bough::detail {

/// Consecutive rows that are also consecutive in pre-order.
struct Run {
    Row begin = 0;
    Row end = 0;
    std::uint32_t depth_shift = 0;  ///< Add it to `Layout::depth`, modulo 2^32, for the depth in the walk.
};
using Runs = std::vector<Run>;

/// Gives each node a row, and knows which order of rows is pre-order.
///
/// After `rearrange` the rows are in pre-order, so each subtree is one run. Edits move no row: a new
/// node gets the next one, and the changed parent and its ancestors are marked as disturbed. The
/// subtree of an undisturbed node is still one run, so `runs_below` follows the links of the others only.
class Layout {
public:
    Layout();

    /// Those of destroyed nodes included.
    Row row_count() const { return static_cast<Row>(slots_.size()); }
    Slot slot(Row row) const { return slots_[row]; }

    /// Meaningful only with the `depth_shift` of the row's run.
    std::uint32_t depth(Row row) const { return depths_[row]; }
    const std::uint32_t* depths() const { return depths_.data(); }

    /// With the node itself. Right for the rows of the runs last asked for.
    Row subtree_size(Row row) const { return sizes_[row]; }

    /// After this, `append` cannot throw.
    void prepare_row();
    void append(Slot slot, Row parent_row) noexcept;

    /// To be called whenever the list of `parent`'s children changes.
    void disturb(const Tree& tree, Slot parent) noexcept;

    /// The pre-order of a subtree, without the rows from `limit` on.
    std::shared_ptr<const Runs> runs_below(const Tree& tree, Slot top, Row limit);

    /// Whether disorder has by now cost as much as rearranging would.
    bool worth_rearranging() const { return !in_order() && wasted_steps_ >= row_count() + least_waste; }
    bool in_order() const { return !disturbed_[0]; }

    /// The layout with the rows in the order of `runs`, which must be the root's.
    Layout rearranged(const Runs& runs) const;

    /// For when the root's runs turn out to be all the rows, in order.
    void declare_in_order() noexcept;

    /// Nodes that have had a new parent since `clear_moved`.
    void mark_moved(Row row) noexcept;
    Mask moved(Row block_index) const { return moved_[block_index]; }
    bool any_moved() const { return any_moved_; }
    void clear_moved() noexcept;

private:
    static constexpr std::size_t least_waste = 256;

    Runs follow_links(const Tree& tree, Slot top, Row limit);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> depths_;
    std::vector<Row> sizes_;
    std::vector<bool> disturbed_;
    std::vector<Mask> moved_;
    bool any_moved_ = false;
    std::size_t wasted_steps_ = 0;

    struct {
        std::shared_ptr<const Runs> runs;
        std::uint64_t version = 0;
        Slot top = no_slot;
        Row limit = 0;
    } last_;
};

}  // namespace bough::detail
