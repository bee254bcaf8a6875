// What a component inherits through Visitable, and whether it adds to that.
#pragma once

#include <bough/framework/component.hpp>

#include <array>
#include <type_traits>
#include <utility>

namespace bough {
template <class Self, class Base>
class Visitable;
}

namespace bough::detail {

/// The component that T extends through Visitable, which nobody need list among T's described bases.
template <class T, class Base>
Base* extended_by(const Visitable<T, Base>*);
template <class T>
void* extended_by(const void*);
template <class T>
using Extended = std::remove_pointer_t<decltype(extended_by<T>(std::declval<T*>()))>;

template <class T>
constexpr bool is_visitable = false;
template <class T, class Base>
constexpr bool is_visitable<Visitable<T, Base>> = true;

/// Whether T has no state of its own, judging by its size, and so needs no description.
template <class T>
constexpr bool is_stateless =
    std::is_empty_v<T> || (std::is_base_of_v<Component, T> && sizeof(T) == sizeof(Component));

// Members of a derived class may sit in its base's padding, so sizeof alone would overlook them.
template <class T, std::size_t Extra>
struct Followed {
    [[no_unique_address]] T value;
    std::array<char, Extra + 1> extra;
};

/// Whether T extends a component through Visitable, and has no data beyond that one's.
template <class T, class Base = Extended<T>>
consteval bool adds_no_state() {
    if constexpr (std::is_void_v<Base> || std::is_abstract_v<Base> || std::is_abstract_v<T>) {
        return is_stateless<T>;
    } else {
        return []<std::size_t... Extra>(std::index_sequence<Extra...>) {
            return ((sizeof(Followed<T, Extra>) == sizeof(Followed<Base, Extra>)) && ...);
        }(std::make_index_sequence<alignof(T)>{});
    }
}

}  // namespace bough::detail
