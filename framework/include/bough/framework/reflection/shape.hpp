#pragma once

#include <bough/framework/reflection/type_name.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

namespace bough::reflection {

struct Shape;

struct Member {
    std::string name;
    const Shape* shape = nullptr;
    void* (*locator)(void* record) = nullptr;  ///< Null in a run-time type, which has the offset.
    std::size_t offset = 0;

    void* locate(void* record) const {
        return locator != nullptr ? locator(record) : static_cast<std::byte*>(record) + offset;
    }
};

struct Enumerator {
    std::string name;
    std::int64_t value = 0;
};

/// How a C++ value looks to files, traces and AnyComponent. Only its own kind's members are set.
struct Shape {
    enum class Kind : std::uint8_t {
        opaque,  ///< Holds something that reflection cannot see.
        boolean,
        integer,
        f32,
        f64,
        string,
        floats,  ///< A vector, quaternion or matrix.
        node,
        record,
        list,
        optional,
        shared,  ///< A std::shared_ptr to const.
    };
    static constexpr std::size_t most_floats = 16;

    Kind kind = Kind::opaque;
    std::string name;  ///< "f32", "vec3", ..., or the C++ name.
    const std::type_info* cpp_type = nullptr;

    // integer, enums included
    std::size_t bytes = 0;
    bool is_signed = false;
    std::vector<Enumerator> enumerators;

    // floats
    std::size_t float_count = 0;
    void (*get_floats)(const void* value, float* out) = nullptr;
    void (*set_floats)(void* value, const float* in) = nullptr;

    // node
    std::string (*node_text)(const void* node) = nullptr;

    // record, and what is known of an opaque class
    std::vector<Member> members;

    // opaque
    bool is_ref = false;
    bool hides_handles = false;  ///< It is known to hold a Node or a Ref.

    // list, optional and shared: containers all, the last two of at most one element
    const Shape& (*element)() = nullptr;  ///< A function, since a type may hold a list of itself.
    std::size_t (*size)(const void* container) = nullptr;
    void (*each)(void* container, const std::function<void(void* element)>& use) = nullptr;
    void (*reset)(void* container, std::size_t size) = nullptr;  ///< Null if the size is fixed.

    // shared
    std::shared_ptr<const void> (*get_shared)(const void* pointer) = nullptr;
    void (*set_shared)(void* pointer, const std::shared_ptr<const void>& target) = nullptr;

    const Member* find_member(std::string_view member_name) const;

    /// An unsigned 64-bit value passes through with its bits kept.
    std::int64_t get_integer(const void* value) const;
    void set_integer(void* value, std::int64_t number) const;
};

/// A shape of that kind, with its name and C++ type set.
Shape make_shape(Shape::Kind kind, const std::type_info& type, std::string_view name = {});

/// The same, for a compiled type: it is never freed.
Shape& new_shape(Shape::Kind kind, const std::type_info& type, std::string_view name = {});

/// Appends a member, or replaces the one of that name which it hides.
void add_member(Shape& record, Member member);

/// Whether they have the same fields, in any order.
bool has_same_fields(const Shape& a, const Shape& b);

/// Calls `use(name, shape, value)` for each described field. A component that is no struct, such as a
/// bare `int`, has one field, called `value`.
void for_each_field(const Shape& shape, void* component,
                    const std::function<void(const std::string&, const Shape&, void*)>& use);

/// `no field "x" in RigidBody`, with the nearest name or else the whole choice.
std::string unknown_member(const Shape& record, std::string_view name);

}  // namespace bough::reflection
