#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace released {

/// Compiles only if the data members have exactly these types.
template <class... Types, class Owner>
constexpr bool has_types(Types Owner::*... /*members*/) {
    return true;
}

/// Whether these are the first members of an aggregate, in this order, so that `Owner{a, b}` and
/// `Owner{.a = a, .b = b}` mean what they did. More may follow.
template <class... Types, class Owner>
bool begins_with(Types Owner::*... members) {
    static_assert(std::is_aggregate_v<Owner>);
    const Owner owner{Types{}...};
    auto free = reinterpret_cast<std::uintptr_t>(&owner);
    const auto comes_next = [&]<class Type>(const Type& member) {
        const auto address = reinterpret_cast<std::uintptr_t>(&member);
        const bool adjoins = address >= free && address < free + alignof(Type);
        free = address + sizeof(Type);  // NOLINT(bugprone-sizeof-expression): some are pointers.
        return adjoins;
    };
    return (comes_next(owner.*members) && ...);
}

/// Whether the enumerators are 0, 1, 2 and so on.
template <class... Enum>
constexpr bool count_up(Enum... values) {
    int next = 0;
    return ((static_cast<int>(values) == next++) && ...);
}

}  // namespace released
