// Runs an EntitySystem, or `Scene::each`, over the nodes that have all of some components.
#pragma once

#include <bough/scenegraph/detail/hooks.hpp>
#include <bough/scenegraph/detail/recording.hpp>
#include <bough/scenegraph/detail/scan.hpp>

namespace bough::detail {

template <class S, class... Parameters>
constexpr bool can_process =
    requires(S& system, Parameters&... arguments) { system.process_entity(arguments...); };

template <class S, class Base, class... Ts>
consteval bool check_entity_system() {
    static_assert(sizeof...(Ts) > 0, "bough: an EntitySystem must list at least one component type.");
    if constexpr (check_system<S, Base>() && check_type_list<Ts...>() && sizeof...(Ts) > 0) {
        constexpr bool callable = can_process<S, Ts...> || can_process<S, Ts..., Visit>;
        static_assert(callable,
                      "bough: an EntitySystem needs a public process_entity that takes a reference to each "
                      "listed type, in order and const or not as listed, with Visit& last if wanted.");
        return callable;
    } else {
        return false;
    }
}

template <class S, class... Ts>
inline void process(S& system, Cursor& cursor, Ts&... components) {
    if constexpr (can_process<S, Ts..., Visit>) {
        Visit at{cursor};
        system.process_entity(components..., at);
    } else {
        system.process_entity(components...);
    }
}

/// Processes the cursor's node if `has` finds it in every column.
template <class S, class... Ts>
void process_if_match(S& system, Cursor& cursor, bool (Column::*has)(Row) const) {
    [&](TypedColumn<Ts>... columns) {
        if (((columns.column != nullptr && (columns.column->*has)(cursor.row)) && ...)) {
            process(system, cursor, columns.lend(cursor.row)...);
        }
    }(TypedColumn<Ts>::in(*cursor.storage)...);
}

template <class S, class Base, class... Ts>
const SystemClass& entity_system_class() {
    static const SystemClass* const system_class = [] {
        auto* made = new_system_class<S>();
        if constexpr (check_entity_system<S, Base, Ts...>()) {
            made->required = {Handler{.type = &type_of<std::remove_const_t<Ts>>(),
                                      .writes = !std::is_const_v<Ts>,
                                      .takes_visit = can_process<S, Ts..., Visit>}...};
            made->process_node = [](System& system, Cursor& cursor) {
                process_if_match<S, Ts...>(static_cast<S&>(system), cursor, &Column::contains);
            };
        }
        return made;
    }();
    return *system_class;
}

template <class S, class... Ts>
void run_entity_system(S& system, Node from, const Options& options) {
    run_system(system, from, options, is_independent<S>, [&system](Traversal& traversal) {
        if constexpr (!has_hooks<S>) {
            if (!traversal.per_object && (is_independent<S> || traversal.options.order == Order::pre)) {
                return scan<Ts...>(traversal, [&system](Cursor& cursor, Ts&... components) {
                    process(system, cursor, components...);
                });
            }
        }
        Cursor& cursor = traversal.cursor;
        const auto process_node = [&] { process_if_match<S, Ts...>(system, cursor, &Column::shows); };
        walk_with_hooks(system, traversal, [&] {
            cursor.recorder == nullptr ? process_node() : record_entity(cursor, process_node);
        });
    });
}

template <class... Ts, class Function>
void run_each(Node root, Function& function) {
    constexpr bool plain = std::is_invocable_v<Function&, Ts&...>;
    static_assert(sizeof...(Ts) > 0,
                  "bough: each needs at least one component type, as in each<Transform>(f).");
    if constexpr (sizeof...(Ts) > 0 && check_type_list<Ts...>()) {
        constexpr bool callable =
            std::disjunction_v<std::bool_constant<plain>, std::is_invocable<Function&, Node, Ts&...>>;
        static_assert(callable,
                      "bough: the function given to each must take a reference to each listed type, in order "
                      "and const or not as listed, with a Node first if wanted.");
        run_traversal(root, {}, true, [&function](Traversal& traversal) {
            if constexpr (plain && sizeof...(Ts) == 1) {
                if (scan_without_rows<Ts...>(traversal, function)) return;
            }
            scan<Ts...>(traversal,
                        [&function]([[maybe_unused]] Cursor& cursor, [[maybe_unused]] Ts&... components) {
                            if constexpr (plain) {
                                function(components...);
                            } else if constexpr (callable) {
                                function(NodeAccess::at_row(*cursor.storage, cursor.row), components...);
                            }
                        });
        });
    }
}

}  // namespace bough::detail
