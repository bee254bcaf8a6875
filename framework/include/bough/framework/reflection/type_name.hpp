#pragma once

#include <bough/framework/detail/platform.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <typeinfo>

namespace bough::reflection {

/// Tells types apart. Never zero.
using TypeKey = std::uint64_t;

/// The same in every shared library for a type that they share, and different for two private types
/// of one name. It needs no process-wide table, of which a plugin could hold a second copy.
TypeKey key_of(const std::type_info& type);

/// The type's name as written in C++, without its namespaces.
std::string short_name(const std::type_info& type);

/// The ID of the component or system type of that name.
std::string type_id(std::string_view name);

}  // namespace bough::reflection

namespace bough::detail {
using namespace reflection;

/// Zero until the program's static objects have been made.
template <class T>
inline const TypeKey known_key = key_of(typeid(T));

[[BOUGH_COLD, BOUGH_PURE]] TypeKey early_key_of(const std::type_info& type) noexcept;

/// `key_of` for a compiled type. Unlike a local static, it has no guard to keep it from leaving a loop.
template <class T>
[[BOUGH_ALWAYS_INLINE]] inline TypeKey type_key() {
    if (known_key<T> != 0) [[likely]] {
        return known_key<T>;
    }
    return early_key_of(typeid(T));
}

}  // namespace bough::detail
