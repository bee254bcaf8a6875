#pragma once

#include <bough/framework/detail/bits.hpp>
#include <bough/framework/detail/type_name.hpp>

#include <cstddef>
#include <string>
#include <typeinfo>

namespace bough {
class System;
}

namespace bough::detail {

struct Shape;

/// Who supplies a type's hop one.
enum class Accept : std::uint8_t {
    plain,         ///< Not a Component: its column accepts for it.
    generated,     ///< Visitable.
    hand_written,  ///< It may do anything, so it is called for every object.
    inherited,     ///< It would be visited as its base, so `add` refuses it.
};

/// What the library knows of a component type once the C++ type is out of sight.
struct TypeInfo {
    TypeKey key = 0;
    const std::type_info* cpp_type = nullptr;
    std::string name;
    std::size_t stride = 0;  ///< Bytes from one element of a column to the next; 0 for a flag.
    std::size_t alignment = 1;
    Accept accept_kind = Accept::plain;
    const Shape* shape = nullptr;

    void (*accept)(void* component, System& system) = nullptr;

    // Null for a type that cannot be stored.
    void (*move_construct)(void* place, void* source) = nullptr;
    void (*copy_construct)(void* place, void* source) = nullptr;  ///< Also null if that is unsafe.
    void (*replace)(void* component, void* source) = nullptr;
    void (*destroy)(void* component) = nullptr;  ///< Also null if there is nothing to do.
    /// Moves `places[bit]` of each bit in `rows` to consecutive places from `target`. Each entry follows
    /// its component at once, so an exception loses nothing.
    void (*gather)(std::byte** places, Mask rows, std::byte* target) = nullptr;

    /// Makes a default value and lends it to `use`. Null without a default constructor.
    void (*with_default)(void (*use)(void* value, void* context), void* context) = nullptr;
};

}  // namespace bough::detail
