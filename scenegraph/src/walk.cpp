#include <bough/scenegraph/detail/walk.hpp>

#include <bough/scenegraph/detail/recording.hpp>

#include "switched_off.hpp"

namespace bough::detail {
namespace {

void walk_post_order(Traversal& traversal, const Steps& steps) {
    walk_depth_first(traversal.runs, traversal.cursor, steps.enter, [&] {
        if (!traversal.cursor.stopped) steps.components();
        steps.leave();
    });
}

void walk_breadth_first(Traversal& traversal, const Steps& steps) {
    const Tree& tree = traversal.storage.tree;
    Cursor& cursor = traversal.cursor;
    const Column* disabled = disabled_flags(traversal.storage);
    std::vector<Slot> level{traversal.top};
    for (std::uint32_t depth = 0; !level.empty(); ++depth) {
        for (const Slot slot : std::exchange(level, {})) {
            cursor.move_to(tree.row(slot), depth);
            steps.enter();
            if (!cursor.stopped) steps.components();
            steps.leave();
            if (cursor.stopped) return;
            if (std::exchange(cursor.pruned, false)) continue;
            for (Slot child = tree.first_child(slot); child != no_slot; child = tree.next_sibling(child)) {
                const Row row = tree.row(child);
                if (row < traversal.storage.visible_rows() && (disabled == nullptr || !disabled->shows(row)))
                    level.push_back(child);
            }
        }
    }
}

void walk_in_order(Traversal& traversal, const Steps& steps) {
    switch (traversal.options.order) {
        case Order::pre: return walk_pre_order(traversal, steps.enter, steps.components, steps.leave);
        case Order::post: return walk_post_order(traversal, steps);
        case Order::breadth: return walk_breadth_first(traversal, steps);
    }
    throw Error("cannot traverse: the order is none of pre, post and breadth");
}

}  // namespace

void walk(Traversal& traversal, const Steps& steps) {
    Cursor& cursor = traversal.cursor;
    if (cursor.recorder == nullptr) return walk_in_order(traversal, steps);
    walk_in_order(traversal, {[&] { record_enter(cursor, steps.enter); }, steps.components,
                              [&] { record_leave(cursor, steps.leave); }});
}

}  // namespace bough::detail
