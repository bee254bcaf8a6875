// Chooses, for one traversal by a Visitor, the quickest way to make the same calls.
#pragma once

#include <bough/scenegraph/detail/agenda.hpp>
#include <bough/scenegraph/detail/apply.hpp>
#include <bough/scenegraph/detail/hooks.hpp>
#include <bough/scenegraph/detail/scan.hpp>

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
        if constexpr (check_visitor<S, Base, Ts...>())
            made->handlers = {handler_for<S, Ts, uses_visit<S, Ts...>>()...};
        return made;
    }();
    return *system_class;
}

/// Whether a column can be of T itself.
template <class T>
constexpr bool has_column = !is_any_component<T> && Storable<std::remove_const_t<T>>;

template <class T>
constexpr bool is_hand_written = accept_kind<std::remove_const_t<T>>() == Accept::hand_written;

template <class T>
bool is_column_of(const Agenda::Item& item) {
    return item.column->type().key == type_of<std::remove_const_t<T>>().key;
}

/// A loop over T's column that makes both hops for each component. They go through the system's own
/// state, so this takes one thread.
template <class T, bool UsesVisit>
void scan_with_hops(System& system, Traversal& traversal) {
    Cursor shown = traversal.cursor;
    Visit at{shown};
    const HandlerTable::Scope scope{SystemAccess::handlers(system), {.visit = &at}};
    const unsigned threads = std::exchange(traversal.options.threads, 1);
    scan<T>(traversal, [&system, &shown](Cursor& cursor, T& component) {
        if (UsesVisit) {
            shown.row = cursor.row;
            shown.depth_shift = cursor.depth_shift;
        }
        static_cast<Component&>(const_cast<std::remove_const_t<T>&>(component)).accept(system);
        if (!UsesVisit || !shown.interrupted()) return;
        cursor.pruned = std::exchange(shown.pruned, false);
        cursor.stopped = shown.stopped;
    });
    traversal.options.threads = threads;
}

/// If the item is the column of T itself, loops over it, and returns true.
template <class T, bool UsesVisit, class S>
bool scan_if_listed(S& system, Traversal& traversal, const Agenda::Item& item) {
    if constexpr (has_column<T>) {
        if (!is_column_of<T>(item)) return false;
        if constexpr (is_hand_written<T>) {
            scan_with_hops<T, UsesVisit>(system, traversal);
        } else {
            scan<T>(traversal, [&system](Cursor& cursor, T& component) {
                Visit at{cursor};
                call_apply(system, component, at);
            });
        }
    }
    return has_column<T>;
}

/// If the item is the column of T itself, walks in pre-order with `apply` inlined, and returns true.
template <class T, class S>
bool walk_if_listed(S& system, Traversal& traversal, const Agenda::Item& item) {
    if constexpr (has_column<T> && !is_hand_written<T>) {
        if (!is_column_of<T>(item)) return false;
        Cursor cursor = traversal.cursor;  // A copy, so that the compiler can drop what the system ignores.
        Visit at{cursor};
        const auto open = [&system, &cursor, &at, column = TypedColumn<T>{item.column}] {
            system.enter(at);
            if (!cursor.stopped && column.column->shows(cursor.row))
                call_apply(system, column.lend(cursor.row), at);
        };
        walk_depth_first(traversal.runs, cursor, open, [&system, &at] { system.leave(at); });
    }
    return has_column<T> && !is_hand_written<T>;
}

/// Returns false, having done nothing, if the traversal needs the general walk.
template <class S, class... Ts>
bool run_by_column(S& system, Traversal& traversal, const Agenda& agenda) {
    if (traversal.per_object || (!is_independent<S> && traversal.options.order != Order::pre)) return false;
    const std::span<const Agenda::Item> items = agenda.items();
    if constexpr (has_hooks<S>) {
        return items.size() == 1 && (walk_if_listed<Ts>(system, traversal, items[0]) || ...);
    } else {
        if (!is_independent<S> && items.size() > 1) {
            agenda.visit_rows(traversal, items);
            return true;
        }
        for (const Agenda::Item& item : items) {
            if (traversal.cursor.stopped) break;
            if (!(scan_if_listed<Ts, uses_visit<S, Ts...>>(system, traversal, item) || ...))
                agenda.visit_rows(traversal, {&item, 1});
        }
        return true;
    }
}

template <class S, class... Ts>
void run_visitor(S& system, Node from, const Options& options) {
    run_system(system, from, options, is_independent<S>, [&system](Traversal& traversal) {
        const Agenda agenda{system, traversal.storage, traversal.per_object};
        if (run_by_column<S, Ts...>(system, traversal, agenda)) return;
        walk_with_hooks(system, traversal, [&] { agenda.visit_node(traversal.cursor); });
    });
}

}  // namespace bough::detail
