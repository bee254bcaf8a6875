// Chooses between the plain traverser and the walk by rows.
#include <bough/scenegraph/detail/traversal/row_walk.hpp>

#include "traverser.hpp"

namespace bough::detail {

void walk_quickly(Traversal& traversal, const Steps& steps) {
    const Order order = traversal.options.order;
    if (order != Order::pre && order != Order::post) return traverser_for(order)(traversal, steps);
    const auto accept_in = [&](Order when) {
        if (order == when && !traversal.cursor.stopped) steps.accept();
    };
    walk_rows(
        traversal.runs, traversal.cursor,
        [&] {
            steps.enter();
            accept_in(Order::pre);
        },
        [&] {
            accept_in(Order::post);
            steps.leave();
        });
}

}  // namespace bough::detail
