#pragma once

#include <bough/framework/reflection/type_name.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <typeinfo>

namespace bough {
class Component;
class System;
}  // namespace bough

namespace bough::reflection {

struct Shape;

/// Who supplies a type's hop one.
enum class Accept : std::uint8_t {
    plain,         ///< Not a Component: its column accepts for it.
    generated,     ///< Visitable.
    hand_written,  ///< It may do anything, so it is called for every object.
    inherited,     ///< It would be visited as its base, so `add` refuses it.
};

/// A component type, compiled or defined at run time. Two stand for the same type if their keys are equal.
struct TypeInfo {
    TypeKey key = 0;
    const std::type_info* cpp_type = nullptr;
    std::string name;        ///< As written in C++ or defined. A Registry may know it by another.
    std::size_t stride = 0;  ///< Bytes from one element of a column to the next; 0 for a flag.
    std::size_t alignment = 1;
    Accept accept_kind = Accept::plain;
    bool is_runtime = false;
    bool is_scripted = false;        ///< A run-time type that `script_type` made.
    bool is_from_file = false;       ///< A run-time type that a file has defined, and another may widen.
    const TypeInfo* base = nullptr;  ///< The compiled type with which a scripted one starts, if any.
    const Shape* shape = nullptr;

    /// Of a run-time type. It lasts for as long as a registry, a scene or a `share` has it.
    std::weak_ptr<const TypeInfo> self{};
    std::shared_ptr<const TypeInfo> share() const {
        return is_runtime ? self.lock() : std::shared_ptr<const TypeInfo>{std::shared_ptr<void>{}, this};
    }

    // Each function is passed this very TypeInfo, which a run-time type needs for its layout.
    void (*accept)(void* component, System& system, const TypeInfo&) = nullptr;

    // Null for a type that cannot be stored.
    void (*move_construct)(void* place, void* source, const TypeInfo&) = nullptr;
    void (*copy_construct)(void* place, void* source, const TypeInfo&) = nullptr;  ///< Or is unsafe to copy.
    void (*replace)(void* component, void* source, const TypeInfo&) = nullptr;
    void (*destroy)(void* component, const TypeInfo&) = nullptr;  ///< Also null if there is nothing to do.
    /// `move_construct`, then `destroy` the source. Also null if that could throw.
    void (*relocate)(void* place, void* source) noexcept = nullptr;
    /// Moves `places[bit]` of each bit in `rows` to consecutive places from `target`. Each entry follows
    /// its component at once, so an exception loses nothing.
    void (*gather)(std::byte** places, std::uint64_t rows, std::byte* target, const TypeInfo&) = nullptr;

    /// Makes a default value and lends it to `use`. Null without a default constructor.
    void (*with_default)(const std::function<void(void* value)>& use, const TypeInfo&) = nullptr;

    Component* (*as_component)(void* component) = nullptr;      ///< Null unless it derives from Component.
    bool (*is_instance)(const Component& component) = nullptr;  ///< Null unless its `accept` is generated.

    /// What it lists, if it is an entity class.
    std::span<const TypeInfo& (*const)()> class_components{};

    // Only where a type_info does not list the bases.
    void (*throw_pointer)(void* object) = nullptr;
    /// Whether this is a public base of `derived`. If so, `object`, which may be null, is converted to it.
    bool (*catch_pointer)(const TypeInfo& derived, void*& object) = nullptr;
};

/// Whether `base` is a public base of the type, direct or not.
bool derives_from(const TypeInfo& type, const TypeInfo& base);

}  // namespace bough::reflection
