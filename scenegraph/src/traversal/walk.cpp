// Chooses between the plain traverser and the walk by rows.
#include <bough/scenegraph/detail/traversal/call_observer.hpp>
#include <bough/scenegraph/detail/traversal/row_walk.hpp>

#include "traverser.hpp"

namespace bough::detail {
namespace {

void walk_rows_in_post_order(Traversal& traversal, const Steps& steps) {
    walk_rows(traversal.runs, traversal.cursor, steps.enter, [&] {
        if (!traversal.cursor.stopped) steps.accept();
        steps.leave();
    });
}

void walk_in_order(Traversal& traversal, const Steps& steps) {
    const Order order = traversal.options.order;
    if (order == Order::breadth) return walk_breadth_first(traversal, steps);
    if (order != Order::pre && order != Order::post)
        throw Error("cannot traverse: the order is none of pre, post and breadth");
    if (traversal.per_object) return walk_depth_first(traversal, steps);
    if (order == Order::post) return walk_rows_in_post_order(traversal, steps);
    walk_rows_in_pre_order(traversal, steps.enter, steps.accept, steps.leave);
}

}  // namespace

void walk(Traversal& traversal, const Steps& steps) {
    CallObserver* observer = traversal.cursor.observer;
    if (observer == nullptr) return walk_in_order(traversal, steps);
    walk_in_order(traversal, {[&] { observer->enter(steps.enter); }, steps.accept,
                              [&] { observer->leave(steps.leave); }});
}

}  // namespace bough::detail
