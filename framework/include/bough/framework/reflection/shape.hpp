#pragma once

#include <bough/framework/reflection/type_name.hpp>
#include <bough/framework/save_traits.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

namespace bough {
class SavedValue;
}

namespace bough::reflection {

struct Shape;
struct TypeInfo;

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

/// One of the types of a variant.
struct Alternative {
    std::string name;  ///< Its shape's; or for the second of that name, such as `list#2`.
    const Shape* shape = nullptr;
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
        optional,  ///< Or a std::unique_ptr.
        shared,    ///< A std::shared_ptr to const.
        ref,
        keyed,  ///< A set or a map.
        variant,
        converted,  ///< Seen through a value of another type, its stand-in.
    };
    using Use = std::function<void(void* part)>;
    using UseEntry = std::function<void(void* key, void* value)>;  ///< In a set, the value is null.
    static constexpr std::size_t most_floats = 16;

    Kind kind = Kind::opaque;
    bool declared_transient = false;
    bool is_positional = false;  ///< A record whose fields go by their order, as a pair's do.
    bool hides_handles = false;  ///< An opaque or converted type that is known to hold a Node or a Ref.
    bool is_sorted = false;      ///< Of a set or a map, as is the next.
    bool has_unique_keys = false;
    std::string name;  ///< "f32", "vec3", ..., or the C++ name.
    const std::type_info* cpp_type = nullptr;
    std::vector<std::string_view> former_names;

    // integer, enums included
    std::size_t bytes = 0;
    bool is_signed = false;
    std::vector<Enumerator> enumerators;

    // floats
    std::size_t float_count = 0;
    void (*get_floats)(const void* value, float* out) = nullptr;
    void (*set_floats)(void* value, const float* in) = nullptr;

    // node and ref
    std::string (*node_text)(const void* handle) = nullptr;
    const TypeInfo& (*ref_type)() = nullptr;  ///< Null if the type was declared but not defined.

    // record, and what is known of an opaque class
    std::vector<Member> members;
    std::vector<FormerField> former_fields;
    std::vector<void (*)(SavedValue& fields)> upgrades;  ///< From version 1, from version 2, ...

    // opaque: `bytes` is its size if it owns nothing beyond those, and else 0
    std::string_view how_to_save;  ///< For the message of a save, if the advice for a C++ type does not fit.

    // list, optional and shared: containers all, the last two of at most one element
    const Shape& (*element)() = nullptr;  ///< A function, since a type may hold a list of itself.
    std::size_t (*size)(const void* container) = nullptr;
    void (*each)(void* container, const Use& use) = nullptr;
    void (*reset)(void* container, std::size_t size) = nullptr;  ///< Null if the size is fixed.

    // shared
    std::shared_ptr<const void> (*get_shared)(const void* pointer) = nullptr;
    void (*set_shared)(void* pointer, const std::shared_ptr<const void>& target) = nullptr;

    // keyed, which has `size` too, and `element` if it is a map
    const Shape& (*key)() = nullptr;
    void (*each_entry)(void* container, const UseEntry& use) = nullptr;  ///< The keys must stay as they are.
    void (*clear)(void* container) = nullptr;
    /// Returns false, without calling `fill_value`, if the key is taken.
    bool (*insert)(void* container, const Use& fill_key, const Use& fill_value) = nullptr;
    /// Of entries whose keys become equal, only one may stay. Null if the container does not allow it.
    void (*change_keys)(void* container, const Use& change) = nullptr;

    // variant, whose `each` lends what it holds
    std::vector<Alternative> alternatives;
    const Alternative* (*held)(const Shape& shape,
                               const void* variant) = nullptr;  ///< Null if it is valueless.
    void (*emplace)(void* variant, std::size_t alternative) = nullptr;

    // converted, whose `element` is the stand-in's shape, and whose `each` lends a value's stand-in
    void (*with_new_stand_in)(const Use& use) = nullptr;
    void (*set_from_stand_in)(void* value, void* stand_in) = nullptr;  ///< May move from it.

    std::size_t version() const { return upgrades.size() + 1; }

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

/// Appends one of a variant's types.
void add_alternative(Shape& variant, const Shape& alternative);

/// Whether saves leave it out: its type is declared transient, or it is a container of such.
bool is_transient(const Shape& shape);

/// The shape, and once each, those of all that it holds at any depth. A shared pointer is not followed.
std::vector<const Shape*> parts_of(const Shape& shape, bool (*leave_out)(const Shape&) = nullptr);

/// Whether it is a Node or a Ref.
inline bool is_handle(const Shape& shape) {
    return shape.kind == Shape::Kind::node || shape.kind == Shape::Kind::ref;
}

/// Whether they have the same fields, in any order.
bool has_same_fields(const Shape& a, const Shape& b);

/// Calls `use(name, shape, value)` for each described field. A component that is no struct, such as a
/// bare `int`, has one field, called `value`.
void for_each_field(const Shape& shape, void* component,
                    const std::function<void(const std::string&, const Shape&, void*)>& use);

/// `no field "x" in RigidBody`, with the nearest name or else the whole choice.
std::string unknown_member(const Shape& record, std::string_view name);

}  // namespace bough::reflection
