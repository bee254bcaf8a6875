// Finds a Visitor's `apply` for each listed type.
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

/// The `apply` of S for T, which has passed `check_apply`.
template <class S, class T>
consteval auto find_apply() {
    if constexpr (has_apply<S, T&>) {
        return exact_apply<S, T&>();
    } else if constexpr (has_apply<S, T&, Visit&>) {
        return exact_apply<S, T&, Visit&>();
    } else {
        return exact_apply<S, T&, const Visit&>();
    }
}

template <class S, class T>
constexpr auto apply_of = find_apply<S, T>();

template <class S, class T>
constexpr bool is_static_apply = !std::is_member_function_pointer_v<decltype(find_apply<S, T>())>;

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

template <class S, class T>
inline void call_apply([[maybe_unused]] S& system, T& component, [[maybe_unused]] Visit& at) {
    if constexpr (is_static_apply<S, T> && has_apply<S, T&>) {
        apply_of<S, T>(component);
    } else if constexpr (is_static_apply<S, T>) {
        apply_of<S, T>(component, at);
    } else if constexpr (has_apply<S, T&>) {
        (system.*apply_of<S, T>)(component);
    } else {
        (system.*apply_of<S, T>)(component, at);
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

/// The traversal's Visit, or on a lone accept one that leads nowhere.
class CurrentVisit {
    mutable Cursor nowhere_;
    mutable Visit lone_{nowhere_};

public:
    explicit CurrentVisit(const HandlerArguments& given);

    Visit& at;
};

/// The table's entry for AnyComponent, or for a static `apply`. All others are `visit_as`, in visitor.hpp.
template <class S, class T>
void visit_indirectly(System& system, const HandlerArguments& given) {
    const CurrentVisit current{given};
    if constexpr (is_any_component<T>) {
        T any{*given.real_type, given.component, registered_name(current.at, *given.real_type)};
        call_apply(static_cast<S&>(system), any, current.at);
    } else {
        call_apply(static_cast<S&>(system), *static_cast<T*>(given.component), current.at);
    }
}

template <class S, class T>
void visit_as(System& system, const HandlerArguments& given);

template <class S, class T>
Handler handler_for() {
    Handler handler{.writes = !std::is_const_v<T>, .takes_visit = !has_apply<S, T&>};
    if constexpr (!is_any_component<T>) handler.type = &type_of<std::remove_const_t<T>>();
    if constexpr (is_any_component<T> || is_static_apply<S, T>) {
        handler.call = &visit_indirectly<S, T>;
    } else {
        handler.call = &visit_as<S, T>;
    }
    return handler;
}

}  // namespace bough::detail
