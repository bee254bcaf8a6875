// A traversal without the calls: the rows that it would visit. docs/columns.md explains it.
#pragma once

#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>

#include <functional>

namespace bough::columnar {

/// The rows of a frozen subtree in pre-order, without those that are switched off or hidden.
class SubtreeRows {
public:
    explicit SubtreeRows(const detail::Traversal& traversal) : traversal_{traversal} {}

    /// Never empty.
    const Runs& runs() const { return traversal_.runs; }

    Place first() const { return Place::start_of(runs(), 0); }
    bool is_end(Place place) const { return place.run == runs().size(); }

    /// Where the runs go on after the subtree of the node at `place`.
    Place after_subtree(Place place) const { return traversal_.storage.layout.after_subtree(runs(), place); }

    /// Those rows of a block that, if they are in the runs, are of destroyed nodes. All below them are too.
    Mask dead(Row block) const { return traversal_.storage.layout.dead_rows(block); }

    /// By row. Add the `depth_shift` of the row's run for its depth below the top. Good until a node is
    /// created.
    const std::uint32_t* depths() const { return traversal_.storage.layout.depths(); }

    /// Whether the options allow threads, and there are enough rows to pay for them.
    bool is_worth_dividing() const;

    /// Divides the rows evenly, keeping their order, and gives each part to a thread. `work` must not edit
    /// the scene or mark writes.
    void for_each_part(const std::function<void(const Runs& part)>& work) const;

private:
    const detail::Traversal& traversal_;
};

/// Freezes the scene as `traverse` does, and calls `body`, unless that would visit no node.
void with_subtree_rows(Node from, const Options& options, const std::function<void(const SubtreeRows&)>& body,
                       DeadRows dead = DeadRows::left_out);

/// The same where their order does not matter, which spares the scene putting them in order.
void with_visited_rows(Node from, const std::function<void(const RowSet&)>& body);

/// Whether the traversal is one whose every call must be seen: it is traced, strict or `per_object`, or the
/// scene is small and the program unoptimized. A system that has a loop of its own should then run as a plain
/// Visitor.
bool needs_real_calls(Node from, const Options& options);

}  // namespace bough::columnar
