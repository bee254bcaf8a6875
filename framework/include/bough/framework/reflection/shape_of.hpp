// Works out a type's Shape at compile time, from its SaveTraits, BOOST_DESCRIBE_STRUCT and the standard
// containers.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/detail/reflection/container_shapes.hpp>

#include <array>

namespace bough::detail {

// clang-format off

/// Of a class that is not described.
template <class T>
Shape& deduce_class_shape() {
    if constexpr (BitList<T>) return bit_list_shape<T>();
    else if constexpr (ResizableList<T> || FixedList<T>) return list_shape<T>();
    else if constexpr (SetLike<T> || MapLike<T>) return keyed_shape<T>();
    else if constexpr (VariantLike<T>) return variant_shape<T>();
    else if constexpr (TupleOfValues<T>) return tuple_shape<T>();
    else if constexpr (GlmLanes<T>) return lanes_shape<T>();
    else if constexpr (GlmMatrix<T>) return matrix_shape<T>();
    else if constexpr (Duration<T>) return duration_shape<T>();
    else if constexpr (FilePath<T>) return converted_shape<T, PathAsText<T>>("path");
    else return record_shape<T>();
}

template <class T>
[[BOUGH_COLD]] Shape& deduce_shape() {
    using Kind = Shape::Kind;
    if constexpr (std::is_const_v<T>) return new_shape(Kind::opaque, typeid(T), "const");
    else if constexpr (HasStandIn<T>) return converted_shape<T, SaveTraits<T>>();
    else if constexpr (std::is_same_v<T, bool>) return new_shape(Kind::boolean, typeid(T), "bool");
    else if constexpr (std::is_same_v<T, float>) return new_shape(Kind::f32, typeid(T), "f32");
    else if constexpr (std::is_same_v<T, double>) return new_shape(Kind::f64, typeid(T), "f64");
    else if constexpr (std::is_same_v<T, std::string>) return new_shape(Kind::string, typeid(T), "string");
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    else if constexpr ((std::is_integral_v<T> || std::is_enum_v<T>) && sizeof(T) <= 8) return integer_shape<T>();
    else if constexpr (std::is_bounded_array_v<T>) return list_shape<T>();
    else if constexpr (!std::is_class_v<T>) return new_shape(Kind::opaque, typeid(T));
    else if constexpr (std::is_same_v<T, Node>) return node_shape<T>();
    else if constexpr (is_ref<T>) return ref_shape(static_cast<T*>(nullptr));
    else if constexpr (requires { FloatTuple<T>::count; }) return floats_shape<T>();
    else if constexpr (StdOptional<T> || UniquePointer<T>) return nullable_shape<T>(Kind::optional, "optional");
    else if constexpr (SharedConst<T>) return nullable_shape<T>(Kind::shared, "shared");
    else if constexpr (boost::describe::has_describe_members<T>::value) return record_shape<T>();
    else return deduce_class_shape<T>();
}

// clang-format on

template <class T>
Shape& with_size(Shape& shape) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    if (shape.kind == Shape::Kind::opaque && std::is_trivially_destructible_v<T>) shape.bytes = sizeof(T);
    return shape;
}

template <class Traits, int Version>
void add_upgrades(Shape& shape) {
    if constexpr (Version > 1) {
        add_upgrades<Traits, Version - 1>(shape);
        constexpr bool has_step =
            requires(SavedValue& fields) { Traits::upgrade(ToVersion<Version>{}, fields); };
        static_assert(
            has_step,
            "bough: a SaveTraits with a version needs static void upgrade(ToVersion<N>, SavedValue&) for "
            "each N from 2 up to that version.");
        if constexpr (has_step)
            shape.upgrades.push_back(
                [](SavedValue& fields) { Traits::upgrade(ToVersion<Version>{}, fields); });
    }
}

/// A struct is saved with its bases' fields among its own, so it has their former names too. It has the
/// version of the first that gives one, starting with itself.
template <class Part, class Traits = SaveTraits<Part>>
void add_former_layouts(Shape& shape) {
    namespace describe = boost::describe;
    if constexpr (requires { Traits::former_fields; })
        shape.former_fields.insert(shape.former_fields.end(), std::begin(Traits::former_fields),
                                   std::end(Traits::former_fields));
    if constexpr (requires { Traits::version; }) {
        if (shape.upgrades.empty()) add_upgrades<Traits, Traits::version>(shape);
    }
    if constexpr (!std::is_void_v<Extended<Part>>) add_former_layouts<Extended<Part>>(shape);
    if constexpr (describe::has_describe_bases<Part>::value) {
        boost::mp11::mp_for_each<describe::describe_bases<Part, describe::mod_public>>(
            [&]<class Base>(Base) { add_former_layouts<typename Base::type>(shape); });
    }
}

template <class T, class Traits = SaveTraits<T>>
Shape& with_save_traits(Shape& shape) {
    if constexpr (requires { Traits::transient; }) shape.declared_transient = Traits::transient;
    if constexpr (requires { Traits::former_names; })
        shape.former_names.assign(std::begin(Traits::former_names), std::end(Traits::former_names));

    constexpr bool has_former_fields = requires { Traits::former_fields; };
    constexpr bool has_version = requires { Traits::version; };
    constexpr bool has_fields = !HasStandIn<T> && (boost::describe::has_describe_members<T>::value ||
                                                   std::is_empty_v<T> || std::is_base_of_v<Component, T>);
    static_assert(
        has_fields || (!has_former_fields && !has_version),
        "bough: only a struct that is saved by its described fields can have a version or former fields; "
        "if this type has a save function, give them to the struct that it returns.");
    static_assert(
        has_version || !requires(SavedValue& fields) { Traits::upgrade(ToVersion<2>{}, fields); },
        "bough: a SaveTraits with an upgrade needs static constexpr int version too.");
    if constexpr (has_fields && !std::is_const_v<T>) add_former_layouts<T>(shape);
    if constexpr (has_version) {
        static_assert(
            !requires(SavedValue& fields) { Traits::upgrade(ToVersion<Traits::version + 1>{}, fields); },
            "bough: this SaveTraits has an upgrade past its version, so raise the version.");
    }
    return shape;
}

}  // namespace bough::detail

namespace bough::reflection {

template <class T>
const Shape& shape_of() {
    static const Shape* const shape =
        &detail::with_save_traits<T>(detail::with_size<T>(detail::deduce_shape<T>()));
    return *shape;
}

}  // namespace bough::reflection
