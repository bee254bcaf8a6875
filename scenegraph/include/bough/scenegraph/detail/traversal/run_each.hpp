#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>
#include <bough/scenegraph/detail/storage/type_list.hpp>
#include <bough/scenegraph/detail/traversal/scan.hpp>

namespace bough::detail {

/// Calls `function` for all of a column straight from its arena, which spares a rare type most of the work of
/// a loop. Returns false, having done nothing, if the scene or the column does not allow that.
template <class T, class Function>
[[BOUGH_ALWAYS_INLINE]] inline bool each_in_arena(Storage& storage, Function& function) {
    Column* column = storage.columns.find(type_key<std::remove_const_t<T>>());
    if (column == nullptr || column->size() == 0) return true;
    const bool is_plain = column->gapless() && column->arena().page_count() == 1;
    if (!is_plain || storage.tree.size() <= smallest_unordered_scene || disabled_flags(storage) != nullptr)
        return false;

    const std::span components{reinterpret_cast<T*>(column->arena().array(0).data()), column->size()};
    freeze(storage, [&] {
        const WritingLoop loop{std::is_const_v<T> ? nullptr : &column->writes};
        for (T& component : components) function(component);
    });
    return true;
}

template <bool TakesNode, class... Ts, class Function>
void each_match(Storage& storage, Function& function) {
    auto call = [&function]([[maybe_unused]] Cursor& cursor, auto&&... arguments) {
        if constexpr (TakesNode) {
            function(cursor.node(), arguments...);
        } else {
            function(arguments...);
        }
    };
    Join& join = join_of<Ts...>(storage);
    if (join.is_empty()) return;
    Traversal traversal{NodeAccess::make(storage, root_slot), {}, Pass::components_in_any_order};
    if (traversal.runs.empty()) return;
    Freeze frozen{storage};
    join.vote(scan_part<Ts...>(join, traversal, {}, traversal.cursor, TakesNode, call));
    frozen.thaw();
}

template <class... Ts, class Function, class... Parameters>
[[BOUGH_ALWAYS_INLINE]] inline void run_each(Storage& storage, Function& function,
                                             boost::mp11::mp_list<Parameters...> /*passed*/) {
    constexpr bool plain = std::is_invocable_v<Function&, Parameters&...>;
    constexpr bool callable =
        std::disjunction_v<std::bool_constant<plain>, std::is_invocable<Function&, Node, Parameters&...>>;
    static_assert(callable,
                  "bough: the function given to each must take a reference to each listed type, in order "
                  "and const or not as listed, with a Node first if wanted.");
    if constexpr (plain && sizeof...(Ts) == 1 && !has_filters<Ts...>) {
        if (each_in_arena<Ts...>(storage, function)) return;
    }
    if constexpr (callable) each_match<!plain, Ts...>(storage, function);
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
