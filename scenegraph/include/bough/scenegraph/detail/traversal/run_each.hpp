#pragma once

#include <bough/scenegraph/detail/traversal/filter.hpp>
#include <bough/scenegraph/detail/traversal/hooks.hpp>
#include <bough/scenegraph/detail/traversal/scan.hpp>

namespace bough::detail {

template <class... Ts, class Function, class... Parameters>
void run_each(Node root, Function& function, boost::mp11::mp_list<Parameters...> /*passed*/) {
    constexpr bool plain = std::is_invocable_v<Function&, Parameters&...>;
    constexpr bool callable =
        std::disjunction_v<std::bool_constant<plain>, std::is_invocable<Function&, Node, Parameters&...>>;
    static_assert(callable,
                  "bough: the function given to each must take a reference to each listed type, in order "
                  "and const or not as listed, with a Node first if wanted.");
    const auto call = [&function]([[maybe_unused]] Cursor& cursor,
                                  [[maybe_unused]] Parameters&... components) {
        if constexpr (plain) {
            function(components...);
        } else if constexpr (callable) {
            function(NodeAccess::at_row(*cursor.storage, cursor.row), components...);
        }
    };
    run_traversal(root, {}, true, [&](Traversal& traversal) {
        if constexpr (has_filters<Ts...>) {
            const Filter filter{traversal.storage, std::array{Term<Ts>::handler()...}, nullptr};
            filter.scan<Ts...>(traversal,
                               [&](Parameters&... components) { call(traversal.cursor, components...); });
        } else {
            if constexpr (plain && sizeof...(Ts) == 1) {
                if (scan_without_rows<Ts...>(traversal, function)) return;
            }
            scan<Ts...>(traversal, call);
        }
    });
}

template <class... Ts>
consteval bool check_each() {
    static_assert(requires_any<Ts...>,
                  "bough: each needs at least one component type, as in each<Transform>(f).");
    static_assert(
        !watches_changes<Ts...>,
        "bough: each remembers nothing from one call to the next, so use Changed in an EntitySystem.");
    return requires_any<Ts...> && check_type_list<typename Term<Ts>::Type...>();
}

}  // namespace bough::detail
