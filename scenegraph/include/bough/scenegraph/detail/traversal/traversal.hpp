#pragma once

#include <bough/scenegraph/detail/traversal/cursor.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/options.hpp>

#include <functional>
#include <utility>

namespace bough::detail {

/// Below this many nodes speed does not matter, and a breakpoint in `accept` does.
constexpr std::size_t smallest_per_column_scene = 256;

/// Whether every component must take both real hops, in tree order.
bool is_per_object(Node from, const Options& options);

/// One pass over a frozen subtree.
struct Traversal {
    Storage& storage;
    Options options;
    Slot top;
    const Runs& runs;  ///< The subtree's rows: in pre-order, unless the cursor says otherwise.
    bool per_object;
    const Column* disabled_flags;  ///< Null if no node is switched off.
    Cursor cursor;

    /// Puts the cursor on a node.
    void stand_on(Slot node, std::size_t depth) {
        cursor.move_to(storage.tree.row(node), static_cast<std::uint32_t>(depth));
    }

    // These pass over nodes that are switched off, or newer than the outermost traversal.
    Slot first_child(Slot node) const { return first_visited(storage.tree.first_child(node)); }
    Slot next_sibling(Slot node) const { return first_visited(storage.tree.next_sibling(node)); }
    Slot first_visited(Slot sibling) const {
        for (; sibling != no_slot; sibling = storage.tree.next_sibling(sibling)) {
            const Row row = storage.tree.row(sibling);
            if (row < storage.visible_rows() && (disabled_flags == nullptr || !disabled_flags->shows(row)))
                break;
        }
        return sibling;
    }
};

/// What a walk does at the node on which the cursor stands.
struct Steps {
    std::function<void()> enter;
    std::function<void()> accept;  ///< Has each of the node's components accept the system.
    std::function<void()> leave;
};

/// Takes the steps at each node, in the traversal's order.
void walk(Traversal& traversal, const Steps& steps);

/// Brings the rows and columns up to date, freezes the scene, and calls `body`.
void run_traversal(Node from, const Options& options, bool independent,
                   const std::function<void(Traversal&)>& body);

/// Feeds the runs to `span(begin, end)`, leaving out pruned subtrees. `span` must return as soon as the
/// cursor is interrupted, with the cursor still on that row.
template <class Span>
[[gnu::always_inline]] inline void for_each_span(const Runs& runs, Cursor& cursor, Span span) {
    for (Place place = Place::start_of(runs, 0); place.run < runs.size();) {
        cursor.depth_shift = runs[place.run].depth_shift;
        span(place.row, runs[place.run].end);
        if (cursor.stopped) return;
        place = std::exchange(cursor.pruned, false)
                    ? cursor.storage->layout.after_subtree(runs, {place.run, cursor.row})
                    : Place::start_of(runs, place.run + 1);
    }
}

}  // namespace bough::detail
