// Runs an EntitySystem over the nodes that match its type list.
#pragma once

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/traversal/hooks.hpp>
#include <bough/scenegraph/detail/traversal/scan.hpp>
#include <bough/scenegraph/detail/traversal/steps.hpp>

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

/// For a node that passes the filter. As in `write_then_mark`, but with fewer frames in a backtrace.
template <class S, class Terms, std::size_t... I>
void process_node(System& system, const Filter& filter, Cursor& cursor) {
    const Row row = cursor.row;
    [[maybe_unused]] auto arguments = filter.arguments(row, Terms{});
    try {
        process(static_cast<S&>(system), cursor, std::get<I>(arguments)...);
    } catch (...) {
        filter.mark_arguments(row, Terms{});
        throw;
    }
    filter.mark_arguments(row, Terms{});
}

template <class S, class... Ts>
constexpr auto node_processor = []<std::size_t... I>(std::index_sequence<I...>) {
    return &process_node<S, boost::mp11::mp_list<Ts...>, I...>;
}(std::make_index_sequence<boost::mp11::mp_size<ParametersOf<Ts...>>::value>{});

template <class S, class Base, class... Ts>
const SystemClass& entity_system_class() {
    static const SystemClass* const system_class = [] {
        auto* made = new_system_class<S>();
        if constexpr (check_entity_system<S, Base, Ts...>()) {
            made->terms = {Term<Ts>::handler(can_process_list<S, ParametersOf<Ts...>, Visit>)...};
            made->process_node = node_processor<S, Ts...>;
            add_hooks<S>(*made);
        }
        return made;
    }();
    return *system_class;
}

/// Makes the same calls as the traverser does in pre-order, with the handlers inlined.
template <class S, class... Ts>
void process_in_pre_order(S& system, Traversal& traversal, [[maybe_unused]] UnseenChanges& unseen) {
    if constexpr (has_hooks<S> || watches_changes<Ts...>) {
        Cursor& cursor = traversal.cursor;
        const Filter filter{traversal.storage, SystemAccess::handlers(system).system_class().terms, &unseen};
        // Called directly, it makes g++ 16 warn that this lambda cannot be constexpr.
        const auto process_row = [&] { std::invoke(node_processor<S, Ts...>, system, filter, cursor); };
        if constexpr (has_hooks<S>) {
            Visit at{cursor};
            const auto open = [&] {
                system.enter(at);
                if (!cursor.stopped && filter.passes(cursor.row)) process_row();
            };
            walk_rows(traversal.runs, cursor, open, [&] { system.leave(at); });
        } else {
            for_each_row_among(
                traversal.runs, cursor, [&](Row index) { return filter.passing(index); }, process_row);
        }
    } else {
        scan<Ts...>(
            traversal, can_process_list<S, ParametersOf<Ts...>, Visit>,
            [&system](Cursor& cursor, auto&&... arguments) { process(system, cursor, arguments...); });
    }
}

template <class S, class... Ts>
void run_entity_system(S& system, Node from, const Options& options, UnseenChanges& unseen) {
    run_unwatched(system, from, options, [&](Traversal& traversal) {
        if (is_independent<S> || options.order == Order::pre)
            return process_in_pre_order<S, Ts...>(system, traversal, unseen);
        const Filter filter{traversal.storage, SystemAccess::handlers(system).system_class().terms, &unseen};
        walk_quickly(traversal, EntitySteps{system, traversal.cursor, filter});
    });
}

}  // namespace bough::detail
