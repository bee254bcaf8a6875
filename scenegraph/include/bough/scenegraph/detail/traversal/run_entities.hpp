// Runs an EntitySystem over the nodes that match its type list.
#pragma once

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/traversal/call_observer.hpp>
#include <bough/scenegraph/detail/traversal/filter.hpp>
#include <bough/scenegraph/detail/traversal/hooks.hpp>
#include <bough/scenegraph/detail/traversal/scan.hpp>

namespace bough::detail {

template <class S, class... Parameters>
constexpr bool can_process =
    requires(S& system, Parameters&... arguments) { system.process_entity(arguments...); };

template <class S, class Parameters, class... Last>
constexpr bool can_process_list = false;
template <class S, class... Parameters, class... Last>
constexpr bool can_process_list<S, boost::mp11::mp_list<Parameters...>, Last...> =
    can_process<S, Parameters..., Last...>;

template <class S, class Base, class... Ts>
consteval bool check_entity_system() {
    static_assert(requires_any<Ts...>,
                  "bough: an EntitySystem must list at least one component type that a node has to have.");
    if constexpr (check_system<S, Base>() && check_type_list<typename Term<Ts>::Type...>() &&
                  requires_any<Ts...>) {
        constexpr bool callable =
            can_process_list<S, ParametersOf<Ts...>> || can_process_list<S, ParametersOf<Ts...>, Visit>;
        static_assert(
            callable,
            "bough: an EntitySystem needs a public process_entity that takes a reference to each "
            "listed type, in order and const or not as listed, with Visit& last if wanted; an Optional "
            "comes as a pointer, and With and Without not at all.");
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

template <class S>
auto processor(S& system, Cursor& cursor) {
    return [&system, &cursor](auto&... components) { process(system, cursor, components...); };
}

template <class S, class Base, class... Ts>
const SystemClass& entity_system_class() {
    static const SystemClass* const system_class = [] {
        auto* made = new_system_class<S>();
        if constexpr (check_entity_system<S, Base, Ts...>()) {
            made->terms = {Term<Ts>::handler(can_process_list<S, ParametersOf<Ts...>, Visit>)...};
            made->process_node = [](System& system, Cursor& cursor) {
                const Filter filter{*cursor.storage, SystemAccess::handlers(system).system_class().terms,
                                    nullptr};
                if (filter.passes(cursor.row, false))
                    filter.call_on<Ts...>(cursor.row, processor(static_cast<S&>(system), cursor), false);
            };
        }
        return made;
    }();
    return *system_class;
}

template <class S, class... Ts>
void run_entity_system(S& system, Traversal& traversal, UnseenChanges& unseen) {
    const bool by_column = !has_hooks<S> && !traversal.per_object &&
                           (is_independent<S> || traversal.options.order == Order::pre);
    if constexpr (!has_hooks<S> && !watches_changes<Ts...>) {
        if (by_column) {
            return scan<Ts...>(
                traversal, can_process_list<S, ParametersOf<Ts...>, Visit>,
                [&system](Cursor& cursor, auto&&... arguments) { process(system, cursor, arguments...); });
        }
    }

    Cursor& cursor = traversal.cursor;
    const Filter filter{traversal.storage, SystemAccess::handlers(system).system_class().terms, &unseen};
    if constexpr (!has_hooks<S> && watches_changes<Ts...>) {
        if (by_column) return filter.scan<Ts...>(traversal, processor(system, cursor));
    }
    walk_with_hooks(system, traversal, [&] {
        const bool passes = filter.passes(cursor.row);
        const auto process_node = [&] {
            if (passes) filter.call_on<Ts...>(cursor.row, processor(system, cursor));
        };
        cursor.observer == nullptr ? process_node() : cursor.observer->entity(passes, process_node);
    });
}

}  // namespace bough::detail
