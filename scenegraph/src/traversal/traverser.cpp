// The traverser. At each node: `enter`, let the components `accept` the system, go through the children,
// `leave`. Traces, `.per_object` and small scenes in a debug build run on this. The other loops in this
// folder make the same calls sooner.
#include "traverser.hpp"

#include <utility>
#include <vector>

namespace bough::detail {

// It keeps its own stack, since a scene may be deeper than a thread's.
void walk_depth_first(Traversal& traversal, const Steps& steps) {
    struct Entered {
        Slot node;
        Slot next_child;
    };
    std::vector<Entered> stack;
    Cursor& cursor = traversal.cursor;
    const Order order = traversal.options.order;

    const auto go_down = [&](Slot node) {
        traversal.stand_on(node, stack.size());
        steps.enter();
        if (order == Order::pre && !cursor.stopped) steps.accept();
        const bool pruned = std::exchange(cursor.pruned, false);
        stack.push_back({node, pruned ? no_slot : traversal.first_child(node)});
    };
    const auto go_up = [&] {
        traversal.stand_on(stack.back().node, stack.size() - 1);
        if (order == Order::post && !cursor.stopped) steps.accept();
        steps.leave();
        cursor.pruned = false;  // Its children have been visited already.
        stack.pop_back();
    };

    go_down(traversal.top);
    while (!stack.empty()) {
        const Slot child = stack.back().next_child;
        if (child == no_slot || cursor.stopped) {
            go_up();
        } else {
            stack.back().next_child = traversal.next_sibling(child);
            go_down(child);
        }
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

}  // namespace bough::detail
