// The traverser. At each node: `enter`, let the components `accept` the system, go through the children,
// `leave`. Traces, `.per_object` and small scenes in a debug build run on this. The other loops in this
// folder make the same calls sooner.
#include "traverser.hpp"

#include <utility>
#include <vector>

namespace bough::detail {

// It keeps its own stack, since a scene may be deeper than a thread's.
void walk_depth_first(Traversal& traversal, const Steps& steps) {
    Cursor& cursor = traversal.cursor;
    const Order order = traversal.options.order;
    std::vector<Slot> entered;
    for (Slot next = traversal.top;;) {
        if (next != no_slot && !cursor.stopped) {  // Down, into the next node.
            traversal.stand_on(next, entered.size());
            entered.push_back(next);
            steps.enter();
            if (order == Order::pre && !cursor.stopped) steps.accept();
            next = cursor.pruned ? no_slot : traversal.first_child(next);
        } else {  // Up, out of a node that has no more children.
            const Slot node = entered.back();
            entered.pop_back();
            traversal.stand_on(node, entered.size());
            if (order == Order::post && !cursor.stopped) steps.accept();
            steps.leave();
            if (entered.empty()) return;
            next = traversal.next_sibling(node);
        }
        cursor.pruned = false;
    }
}

void walk_breadth_first(Traversal& traversal, const Steps& steps) {
    Cursor& cursor = traversal.cursor;
    std::vector<Slot> level{traversal.top};
    for (std::size_t depth = 0; !level.empty(); ++depth) {
        for (const Slot node : std::exchange(level, {})) {
            traversal.stand_on(node, depth);
            steps.enter();
            if (!cursor.stopped) steps.accept();
            steps.leave();
            if (cursor.stopped) return;
            if (std::exchange(cursor.pruned, false)) continue;
            for (Slot child = traversal.first_child(node); child != no_slot;
                 child = traversal.next_sibling(child))
                level.push_back(child);
        }
    }
}

Traverser traverser_for(Order order) {
    if (order == Order::pre || order == Order::post) return walk_depth_first;
    if (order == Order::breadth) return walk_breadth_first;
    throw Error("cannot traverse: the order is none of pre, post and breadth");
}

}  // namespace bough::detail
