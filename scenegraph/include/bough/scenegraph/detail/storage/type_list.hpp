#pragma once

#include <type_traits>

namespace bough::detail {

template <class... Ts>
constexpr bool all_differ = true;
template <class T, class... Ts>
constexpr bool all_differ<T, Ts...> = (!std::is_same_v<const T, const Ts> && ...) && all_differ<Ts...>;

/// Stops the build, with one sentence, unless each of Ts names a column of its own.
template <class... Ts>
consteval bool check_type_list() {
    constexpr bool bare = ((!std::is_reference_v<Ts> && !std::is_pointer_v<Ts>) && ...);
    static_assert(bare, "bough: list each component type as T or const T, without & or *.");
    static_assert(all_differ<Ts...>, "bough: a component type is listed twice.");
    return bare && all_differ<Ts...>;
}

}  // namespace bough::detail
