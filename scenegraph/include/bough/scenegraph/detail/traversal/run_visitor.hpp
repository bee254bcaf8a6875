// Chooses, for one traversal by a Visitor, the quickest way to make the same calls.
#pragma once

#include <bough/framework/detail/dispatch/pin.hpp>
#include <bough/scenegraph/detail/traversal/apply.hpp>
#include <bough/scenegraph/detail/traversal/hooks.hpp>
#include <bough/scenegraph/detail/traversal/listed_columns.hpp>
#include <bough/scenegraph/detail/traversal/scan.hpp>
#include <bough/scenegraph/detail/traversal/steps.hpp>

namespace bough::detail {

template <class S, class Base, class... Ts>
consteval bool check_visitor() {
    if constexpr (check_system<S, Base>() && check_type_list<Ts...>()) {
        return (check_apply<S, Ts>() && ...);
    } else {
        return false;
    }
}

template <class S, class Base, class... Ts>
const SystemClass& visitor_class() {
    static const SystemClass* const system_class = [] {
        auto* made = new_system_class<S>();
        if constexpr (check_visitor<S, Base, Ts...>()) {
            made->handlers = {handler_for<S, Ts>()...};
            add_hooks<S>(*made);
        }
        return made;
    }();
    return *system_class;
}

/// The end of hop two within `scan_with_hops`.
template <class S, class T, bool NeedsContext>
void visit_in_loop(System& system, void* component) {
    HandlerTable& handlers = SystemAccess::handlers(system);
    Visit& at = *handlers.context.visit;
    if constexpr (NeedsContext) {
        const HandlerTable::Scope lone{handlers, {}};  // For any accept that the handler calls.
        call_apply(static_cast<S&>(system), *static_cast<T*>(component), at);
    } else {
        call_apply(static_cast<S&>(system), *static_cast<T*>(component), at);
    }
}

/// A loop over T's column that makes both hops for each component. They go through the system's own
/// state, so this takes one thread.
template <class S, class T, bool UsesVisit, bool NeedsContext>
void scan_with_hops(System& system, Traversal& traversal, Column& column) {
    Cursor shown = traversal.cursor;
    Visit at{shown};
    Subject subject{.type = column.type()};
    const Pin pin{nullptr};  // A handler's lone accept of another scene's T finds its entry known too.
    const HandlerTable::Scope scope{SystemAccess::handlers(system),
                                    {.visit = &at,
                                     .subject = &subject,
                                     .known_type = &type_of<std::remove_const_t<T>>,
                                     .known_entry = &visit_in_loop<S, T, NeedsContext>}};
    const unsigned threads = std::exchange(traversal.options.threads, 1);
    scan<T>(traversal, true, [&](Cursor& cursor, T& component) {
        if (UsesVisit) {
            shown.row = cursor.row;
            shown.resident = cursor.resident;
            shown.depth_shift = cursor.depth_shift;
        }
        write_then_mark(
            [&] { static_cast<Component&>(const_cast<std::remove_const_t<T>&>(component)).accept(system); },
            [&] {
                if (std::is_const_v<T> && std::exchange(subject.written, false))
                    column.give_out(cursor.current_row());
            });
        if (!UsesVisit || !shown.interrupted()) return;
        cursor.pruned = std::exchange(shown.pruned, false);
        cursor.stopped = shown.stopped;
    });
    traversal.options.threads = threads;
}

/// If the item is the column of T itself, loops over it, and returns true.
template <class T, bool UsesVisit, bool NeedsContext, class S>
bool scan_if_listed(S& system, Traversal& traversal, const VisitPlan::Item& item) {
    if constexpr (has_column<T>) {
        if (!is_column_of<T>(item)) return false;
        if constexpr (is_hand_written<T>) {
            scan_with_hops<S, T, UsesVisit, NeedsContext>(system, traversal, *item.column);
        } else {
            scan<T>(traversal, !has_apply<S, T&>, [&system](Cursor& cursor, T& component) {
                Visit at{cursor};
                call_apply(system, component, at);
            });
        }
    }
    return has_column<T>;
}

/// Goes through the nodes in pre-order with each `apply` inlined. Returns false, having done nothing, if the
/// plan does not allow that.
template <class S, class... Ts>
bool visit_in_pre_order(S& system, Traversal& traversal, const VisitPlan& plan) {
    ListedColumns<Ts...> columns;
    if (!columns.take(plan)) return false;
    Cursor cursor = traversal.cursor;  // A copy, so that the compiler can drop what the system ignores.
    cursor.resident = nullptr;
    Visit at{cursor};
    if constexpr (has_hooks<S>) {
        const auto open = [&system, &cursor, &at, columns] {
            system.enter(at);
            columns.visit_node(system, cursor, at);
        };
        walk_rows(traversal.runs, cursor, open, [&system, &at] { system.leave(at); });
    } else {
        for_each_row_among(
            traversal.runs, cursor, [&columns](Row index) { return columns.rows_with_any(index); },
            [&] { columns.visit_node(system, cursor, at); });
    }
    return true;
}

/// Returns false, having done nothing, if the traversal needs the general walk.
template <class S, class... Ts>
bool run_by_column(S& system, Traversal& traversal, const VisitPlan& plan) {
    if (!is_independent<S> && traversal.options.order != Order::pre) return false;
    [[maybe_unused]] const std::span<const VisitPlan::Item> items = plan.items();
    if constexpr (has_hooks<S>) {
        plan.vote_for_rows(traversal);
        return visit_in_pre_order<S, Ts...>(system, traversal, plan);
    } else {
        if (!is_independent<S> && items.size() > 1) {
            plan.vote_for_rows(traversal);
            if constexpr (sizeof...(Ts) > 1 && !is_independent<S>) {
                if (visit_in_pre_order<S, Ts...>(system, traversal, plan)) return true;
            }
            plan.visit_rows(traversal, items);
            return true;
        }
        for (const VisitPlan::Item& item : items) {
            if (traversal.cursor.stopped) break;
            if (!(scan_if_listed<Ts, uses_visit<S, Ts...>, needs_context<S, Ts...>>(system, traversal,
                                                                                    item) ||
                  ...))
                plan.visit_rows(traversal, {&item, 1});
        }
        return true;
    }
}

template <class S, class... Ts>
void run_visitor(S& system, Node from, const Options& options) {
    run_unwatched(system, from, options, [&system](Traversal& traversal) {
        const VisitPlan plan{system, traversal};
        if (!run_by_column<S, Ts...>(system, traversal, plan))
            walk_quickly(traversal, VisitorSteps{system, traversal.cursor, plan.items()});
    });
}

}  // namespace bough::detail
