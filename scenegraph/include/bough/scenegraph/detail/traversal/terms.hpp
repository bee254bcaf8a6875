// What each entry of an EntitySystem's or an `each`'s type list asks of a node, and passes to the handler.
#pragma once

#include <bough/framework/detail/dispatch/handler_table.hpp>
#include <bough/framework/reflection/type_of.hpp>
#include <bough/scenegraph/filters.hpp>

#include <boost/mp11/list.hpp>

namespace bough::detail {

template <Role TheRole, class T, class... Passed>
struct TermOf {
    static constexpr Role role = TheRole;
    using Type = T;
    using Parameters = boost::mp11::mp_list<Passed...>;

    static Handler handler(bool takes_visit = false) {
        return {.type = &type_of<std::remove_const_t<T>>(),
                .writes = sizeof...(Passed) > 0 && !std::is_const_v<T>,
                .takes_visit = takes_visit,
                .role = role};
    }
};

template <class T>
struct Term : TermOf<Role::plain, T, T> {};
template <class T>
struct Term<With<T>> : TermOf<Role::with, T> {};
template <class T>
struct Term<Without<T>> : TermOf<Role::without, T> {};
template <class T>
struct Term<Optional<T>> : TermOf<Role::optional, T, T*> {};
template <class T>
struct Term<Changed<T>> : TermOf<Role::changed, T, T> {};

template <class... Ts>
constexpr bool has_filters = ((Term<Ts>::role != Role::plain) || ...);

template <class... Ts>
constexpr bool watches_changes = ((Term<Ts>::role == Role::changed) || ...);

template <class... Ts>
constexpr bool requires_any = (is_required(Term<Ts>::role) || ...);

/// The types that the handler takes, without their `&`.
template <class... Ts>
using ParametersOf = boost::mp11::mp_append<boost::mp11::mp_list<>, typename Term<Ts>::Parameters...>;

}  // namespace bough::detail
