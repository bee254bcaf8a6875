#pragma once

#include <bough/framework/component.hpp>
#include <bough/framework/reflection/type_info.hpp>

#include <type_traits>

namespace bough {
template <class Self, class Base>
class Visitable;
}

namespace bough::detail {

/// Deduces the class that declares the `accept(System&)` among a set of overloads.
template <class Class>
Class* declarer_of(void (Class::*accept)(System&));

template <class T, class Declarer>
constexpr bool is_visitable_for = false;
template <class T, class Base>
constexpr bool is_visitable_for<T, Visitable<T, Base>> = true;

template <class Self, class Base>
Self* self_of(void (Visitable<Self, Base>::*accept)(System&));

/// As in `Shield : Visitable<Health>`, whose `accept` would take a Shield for a Health.
template <class T>
consteval bool names_another_as_self() {
    if constexpr (requires { self_of(&T::accept); }) {
        return !std::is_base_of_v<std::remove_pointer_t<decltype(self_of(&T::accept))>, T>;
    } else {
        return false;
    }
}

template <class T>
consteval Accept accept_kind() {
    if constexpr (!std::is_base_of_v<Component, T>) {
        return Accept::plain;
    } else if constexpr (requires { declarer_of(&T::accept); }) {
        using Declarer = std::remove_pointer_t<decltype(declarer_of(&T::accept))>;
        if (is_visitable_for<T, Declarer>) return Accept::generated;
        return std::is_same_v<Declarer, T> ? Accept::hand_written : Accept::inherited;
    } else {
        return Accept::hand_written;  // A private override.
    }
}

}  // namespace bough::detail
