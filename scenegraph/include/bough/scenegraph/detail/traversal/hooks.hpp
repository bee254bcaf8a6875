// A system's optional `enter`, `leave` and `independent`.
#pragma once

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/storage/type_list.hpp>
#include <bough/scenegraph/detail/traversal/row_walk.hpp>
#include <bough/scenegraph/visit.hpp>

#include <concepts>
#include <type_traits>

namespace bough::detail {

/// Visitor and EntitySystem inherit these two. Whatever a system declares under either name hides
/// them, which is how even a private or misdeclared one is noticed.
struct NoHooks {
    void enter(Visit& /*at*/) {}
    void leave(Visit& /*at*/) {}
};
using NoHook = void (NoHooks::*)(Visit&);

template <class S>
constexpr bool has_enter = !requires {
    { &S::enter } -> std::same_as<NoHook>;
};
template <class S>
constexpr bool has_leave = !requires {
    { &S::leave } -> std::same_as<NoHook>;
};
template <class S>
constexpr bool has_hooks = has_enter<S> || has_leave<S>;

template <class S>
void enter_as(System& system, Visit& at) {
    static_cast<S&>(system).enter(at);
}

template <class S>
void leave_as(System& system, Visit& at) {
    static_cast<S&>(system).leave(at);
}

/// For a class that has passed `check_system`.
template <class S>
void add_hooks(SystemClass& system_class) {
    if constexpr (has_enter<S>) system_class.enter = &enter_as<S>;
    if constexpr (has_leave<S>) system_class.leave = &leave_as<S>;
}

/// Never freed: a static system may need it during exit.
template <class S>
SystemClass* new_system_class() {
    return new SystemClass{.name = short_name(typeid(S))};
}

template <class S>
constexpr bool is_independent = !has_hooks<S> && requires { requires S::independent; };

template <class S>
constexpr Pass pass_of = is_independent<S> ? Pass::components_in_any_order
                         : has_hooks<S>    ? Pass::every_node
                                           : Pass::components_in_order;

template <class S, class Base>
consteval bool check_system() {
    constexpr bool is_self = std::is_base_of_v<Base, S>;
    static_assert(
        is_self,
        "bough: the first argument of Visitor or EntitySystem must be the class that derives from it.");
    constexpr bool enters = requires(S& system, Visit& at) { system.enter(at); };
    constexpr bool leaves = requires(S& system, Visit& at) { system.leave(at); };
    static_assert(
        !is_self || enters,
        "bough: this system's enter cannot be called, so declare it in public as void enter(Visit&).");
    static_assert(
        !is_self || leaves,
        "bough: this system's leave cannot be called, so declare it in public as void leave(Visit&).");
    return is_self && enters && leaves;
}

/// `run_traversal` for a system that need not take the real hops.
template <class S, class Body>
[[BOUGH_ALWAYS_INLINE]] inline void run_unwatched(S& system, Node from, const Options& options,
                                                  const Body& body) {
    const HandlerTable::Watch unwatched{SystemAccess::handlers(system),
                                        nullptr};  // Even inside a traced traversal.
    run_traversal(from, options, pass_of<S>, body);
}

}  // namespace bough::detail
