// Finds a Visitor's `apply` for each listed type, and builds its dispatch table from them.
#pragma once

#include <bough/framework/any_component.hpp>
#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/visit.hpp>

#include <type_traits>

namespace bough::detail {

/// The `apply` of S with exactly these parameters, or null. An ordinary call would also settle for a
/// base's overload or a by-value one; a cast will not.
template <class S, class... Parameters>
consteval auto exact_apply() {
    if constexpr (requires { static_cast<void (S::*)(Parameters...)>(&S::apply); }) {
        return static_cast<void (S::*)(Parameters...)>(&S::apply);
    } else if constexpr (requires { static_cast<void (S::*)(Parameters...) const>(&S::apply); }) {
        return static_cast<void (S::*)(Parameters...) const>(&S::apply);
    } else if constexpr (requires { static_cast<void (*)(Parameters...)>(&S::apply); }) {
        return static_cast<void (*)(Parameters...)>(&S::apply);
    } else {
        return nullptr;
    }
}

template <class S, class... Parameters>
constexpr bool has_apply = !std::is_null_pointer_v<decltype(exact_apply<S, Parameters...>())>;

template <class S, class T>
constexpr int apply_count =
    int{has_apply<S, T&>} + int{has_apply<S, T&, Visit&>} + int{has_apply<S, T&, const Visit&>};

template <class S, class T>
consteval bool check_apply() {
    static_assert(
        apply_count<S, T> > 0,
        "bough: each type T that a Visitor lists needs a public void apply(T&) or apply(T&, Visit&) "
        "that takes exactly T&, const or not as listed.");
    static_assert(
        apply_count<S, T> < 2,
        "bough: a type that a Visitor lists has both apply(T&) and apply(T&, Visit&), so keep one.");
    return apply_count<S, T> == 1;
}

template <class S, class... Parameters>
inline void call_exact_apply(S& system, Parameters&... arguments) {
    constexpr auto apply = exact_apply<S, Parameters&...>();
    if constexpr (std::is_member_function_pointer_v<decltype(apply)>) {
        (system.*apply)(arguments...);
    } else {
        apply(arguments...);
    }
}

template <class S, class T>
inline void call_apply(S& system, T& component, Visit& at) {
    if constexpr (has_apply<S, T&>) {
        call_exact_apply(system, component);
    } else if constexpr (has_apply<S, T&, Visit&>) {
        call_exact_apply(system, component, at);
    } else {
        call_exact_apply(system, component, std::as_const(at));
    }
}

template <class T>
constexpr bool is_any_component = std::is_same_v<const T, const AnyComponent>;

/// The name that a type has in the scene being visited, if there is one.
std::string registered_name(const Visit& at, const TypeInfo& type);

/// Whether any handler of a Visitor is told where it is. If none is, nobody need keep track.
template <class S, class... Ts>
constexpr bool uses_visit = ((!has_apply<S, Ts&> || is_any_component<Ts>) || ...);

/// Whether a handler must be kept from the traversal's context: it has a Visit, or a write that it causes
/// elsewhere could be taken for one to a component that it only reads.
template <class S, class... Ts>
constexpr bool needs_context =
    uses_visit<S, Ts...> || ((std::is_const_v<Ts> || ...) && (!std::is_const_v<Ts> || ...));

/// The end of hop two: the table's entry for T.
template <class S, class T, bool NeedsContext>
void handle(System& system, void* component, [[maybe_unused]] const TypeInfo& real_type) {
    if constexpr (NeedsContext) {
        // Any accept that the handler calls is a lone one.
        const HandlerTable::Scope scope{SystemAccess::handlers(system), {}};
        Cursor nowhere{.event = scope.outer().event};
        Visit lone{nowhere};
        Visit& at = scope.outer().visit != nullptr ? *scope.outer().visit : lone;
        if constexpr (is_any_component<T>) {
            T any{real_type, component, registered_name(at, real_type)};
            call_apply(static_cast<S&>(system), any, at);
        } else {
            call_apply(static_cast<S&>(system), *static_cast<T*>(component), at);
        }
    } else {
        call_exact_apply(static_cast<S&>(system), *static_cast<T*>(component));
    }
}

template <class S, class T, bool NeedsContext>
Handler handler_for() {
    Handler handler{
        .writes = !std::is_const_v<T>, .takes_visit = !has_apply<S, T&>, .call = &handle<S, T, NeedsContext>};
    if constexpr (!is_any_component<T>) handler.type = &type_of<std::remove_const_t<T>>();
    return handler;
}

}  // namespace bough::detail
