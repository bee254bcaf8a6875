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
        if constexpr (check_visitor<S, Base, Ts...>()) made->handlers = {handler_for<S, Ts>()...};
        return made;
    }();
    return *system_class;
}

/// If the item is the column of T itself, loops over it with `apply` inlined, and returns true.
template <class T, class S>
bool scan_if_listed(S& system, Traversal& traversal, const Agenda::Item& item) {
    using Stored = std::remove_const_t<T>;
    if constexpr (is_any_component<T> || !Storable<Stored> || accept_kind<Stored>() == Accept::hand_written) {
        return false;
    } else {
        if (item.column->type().key != type_of<Stored>().key) return false;
        scan<T>(traversal, [&system](Cursor& cursor, T& component) {
            Visit at{cursor};
            call_apply(system, component, at);
        });
        return true;
    }
}

template <class S, class... Ts>
void run_visitor(S& system, Node from, const Options& options) {
    run_system(system, from, options, is_independent<S>, [&system](Traversal& traversal) {
        const Agenda agenda{system, traversal.storage, traversal.per_object};
        const bool by_column = is_independent<S> || (!has_hooks<S> && traversal.options.order == Order::pre);
        if (traversal.per_object || !by_column) {
            return walk_with_hooks(system, traversal, [&] { agenda.visit_node(traversal.cursor); });
        }
        if constexpr (!has_hooks<S>) {
            if (!is_independent<S> && agenda.items().size() > 1)
                return agenda.visit_rows(traversal, agenda.items());
            for (const Agenda::Item& item : agenda.items()) {
                if (traversal.cursor.stopped) return;
                if (!(scan_if_listed<Ts>(system, traversal, item) || ...))
                    agenda.visit_rows(traversal, {&item, 1});
            }
        }
    });
}

}  // namespace bough::detail
