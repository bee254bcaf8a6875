// The plain traverser's calls in the same order, made sooner: by counting rows rather than following links.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>
#include <bough/scenegraph/visit.hpp>

#include <vector>

namespace bough::detail {

/// Calls `open` on the way down and `close` on the way up, even after a stop. Only `open` can prune.
/// There is no recursion: a node is closed when a row that is no deeper comes up.
template <class Open, class Close>
[[BOUGH_ALWAYS_INLINE]] inline void walk_rows(const Runs& runs, Cursor& cursor, const Open& open,
                                              const Close& close) {
    const Layout& layout = cursor.storage->layout;
    std::vector<Row> entered;  // By depth.
    std::uint32_t open_count = 0;
    const auto close_down_to = [&](std::uint32_t depth) BOUGH_INLINE_LAMBDA {
        while (open_count > depth) {
            --open_count;
            cursor.move_to(entered[open_count], open_count);
            close();
            cursor.pruned = false;
        }
    };
    for_each_span(runs, cursor, [&](Row begin, Row end) BOUGH_INLINE_LAMBDA {
        const std::uint32_t depth_shift = cursor.depth_shift;
        for (Row row = begin; row < end;) {
            if (entered.size() < open_count + block_rows) entered.resize(2 * entered.size() + block_rows);
            for (const Row stop = end_in_block(row, end); row < stop; ++row) {
                close_down_to(layout.depth(row) + depth_shift);
                if (cursor.stopped) return;
                entered[open_count++] = row;
                cursor.row = row;
                cursor.depth_shift = depth_shift;
                open();
                if (cursor.interrupted()) return;
            }
        }
    });
    close_down_to(0);
}

}  // namespace bough::detail
