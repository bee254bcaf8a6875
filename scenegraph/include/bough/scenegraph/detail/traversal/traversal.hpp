#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/editing/freeze.hpp>
#include <bough/scenegraph/detail/traversal/cursor.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/options.hpp>

#include <utility>

namespace bough::detail {

/// Below this many nodes, in a program built without optimization, a breakpoint in `accept` matters more than
/// speed.
constexpr std::size_t smallest_per_column_scene = 256;

/// In a scene of fewer nodes than this, even a loop that promises no order keeps to that of the tree.
constexpr std::size_t smallest_unordered_scene = 64;

bool note_unoptimized_code() noexcept;
#ifdef BOUGH_UNOPTIMIZED
inline const bool has_unoptimized_code = note_unoptimized_code();
#endif

/// Whether every component must take both real hops, in tree order.
bool wants_real_hops(const Storage& storage, const Options& options);
bool wants_real_hops(Node from, const Options& options);

/// Null if no node is switched off.
inline const Column* disabled_flags(const Storage& storage) {
    const Column* flags = storage.columns.find(type_key<Disabled>());
    return flags != nullptr && flags->size() > 0 ? flags : nullptr;
}

/// What a traversal comes to, unless its options ask for more.
enum class Pass : std::uint8_t {
    components_in_any_order,
    components_in_order,
    every_node,
};

/// For a loop in any order, a scene of which a few nodes are switched off, or lie outside the subtree.
struct MostOfScene {
    Runs runs;                         ///< In memory order.
    std::vector<Home> homes_left_out;  ///< Sorted.
};

/// One pass over a frozen subtree.
struct Traversal {
    /// Brings the rows and columns up to date. The caller is to freeze the scene next.
    Traversal(Node from, const Options& asked, Pass pass);

    Storage& storage;
    Options options;
    Slot top;
    bool per_object;
    const Column* disabled_flags;  ///< Null if no node is switched off.
    Cursor cursor;
    std::shared_ptr<const Runs> kept_runs;
    std::shared_ptr<const MostOfScene> most_of_scene;

    /// The subtree's rows: in pre-order, unless the cursor says otherwise. There are none if `from` is
    /// switched off, or newer than the outermost traversal.
    const Runs& runs;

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

/// Brings the rows and columns up to date, freezes the scene, and calls `body`, unless there is no node to
/// visit.
template <class Body>
[[BOUGH_ALWAYS_INLINE]] inline void run_traversal(Node from, const Options& options, Pass pass,
                                                  const Body& body) {
    Traversal traversal{from, options, pass};
    if (!traversal.runs.empty()) freeze(traversal.storage, [&] { body(traversal); });
}

/// Feeds the runs to `span(begin, end)`, leaving out pruned subtrees. `span` must return as soon as the
/// cursor is interrupted, with the cursor still on that row.
template <class Span>
[[BOUGH_ALWAYS_INLINE]] inline void for_each_span(const Runs& runs, Cursor& cursor, Span span) {
    for (Place place = Place::start_of(runs, 0); place.run < runs.size();) {
        cursor.depth_shift = runs[place.run].depth_shift;
        span(place.row, runs[place.run].end);
        if (cursor.stopped) return;
        place = std::exchange(cursor.pruned, false)
                    ? cursor.storage->layout.after_subtree(runs, {place.run, cursor.row})
                    : Place::start_of(runs, place.run + 1);
    }
}

/// Puts the cursor on each row of the runs that is among `rows_of(block_index)`, and calls `use`.
template <class RowsOf, class Use>
[[BOUGH_ALWAYS_INLINE]] inline void for_each_row_among(const Runs& runs, Cursor& cursor,
                                                       const RowsOf& rows_of, const Use& use) {
    for_each_span(runs, cursor, [&](Row begin, Row end) {
        for (Row row = begin; row < end; row = end_in_block(row, end)) {
            for (const Row bit : Bits{rows_of(block_of(row)) & mask_between(row, end_in_block(row, end))}) {
                cursor.row = row - bit_of(row) + bit;
                use();
                if (cursor.interrupted()) return;
            }
        }
    });
}

}  // namespace bough::detail
