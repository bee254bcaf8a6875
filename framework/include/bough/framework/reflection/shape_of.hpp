// Works out a type's Shape at compile time, from BOOST_DESCRIBE_STRUCT and the standard containers.
#pragma once

#include <bough/framework/component.hpp>
#include <bough/framework/detail/platform.hpp>
#include <bough/framework/detail/reflection/parts.hpp>
#include <bough/framework/reflection/float_tuple.hpp>
#include <bough/framework/reflection/shape.hpp>

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>

#include <array>
#include <iterator>
#include <optional>
#include <type_traits>

namespace bough::reflection {

/// How a T looks to files and traces.
template <class T>
const Shape& shape_of();

}  // namespace bough::reflection

namespace bough::detail {

template <class T>
T& as(void* value) {
    return *static_cast<T*>(value);
}

template <class T>
const T& as(const void* value) {
    return *static_cast<const T*>(value);
}

/// Adds the members of Part, which is T or one of its bases. Returns false if some are out of sight.
template <class T, class Part>
bool add_members(Shape& record) {
    namespace describe = boost::describe;
    if constexpr (std::is_void_v<Part> || is_visitable<Part>) {
        return true;
    } else if constexpr (describe::has_describe_members<Part>::value) {
        bool complete = add_members<T, Extended<Part>>(record);
        boost::mp11::mp_for_each<describe::describe_bases<Part, describe::mod_public>>(
            [&]<class Base>(Base) { complete = add_members<T, typename Base::type>(record) && complete; });
        boost::mp11::mp_for_each<describe::describe_members<Part, describe::mod_any_access>>(
            [&]<class Field>(Field) {
                using Value = std::remove_reference_t<decltype(std::declval<Part&>().*Field::pointer)>;
                const auto locate = [](void* owner) -> void* {
                    Part& part = as<T>(owner);
                    return const_cast<std::remove_const_t<Value>*>(std::addressof(part.*Field::pointer));
                };
                add_member(record, {Field::name, &shape_of<Value>(), locate});
            });
        return complete;
    } else {
        return add_members<T, Extended<Part>>(record) && adds_no_state<Part>();
    }
}

template <class T>
Shape& record_shape() {
    Shape& shape = new_shape(Shape::Kind::record, typeid(T));
    if (!add_members<T, T>(shape)) shape.kind = Shape::Kind::opaque;
    shape.is_ref = is_ref<T>;
    if constexpr (!is_ref<T> && !boost::describe::has_describe_members<T>::value &&
                  std::is_void_v<Extended<T>>)
        shape.hides_handles = any_part<IsHandle, T>();
    return shape;
}

template <class T>
Shape& integer_shape() {
    using Number =
        typename std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>, std::type_identity<T>>::type;
    const std::string name = (std::is_signed_v<Number> ? "i" : "u") + std::to_string(8 * sizeof(T));
    Shape& shape = new_shape(Shape::Kind::integer, typeid(T), std::is_enum_v<T> ? "" : name);
    shape.bytes = sizeof(T);
    shape.is_signed = std::is_signed_v<Number>;
    if constexpr (boost::describe::has_describe_enumerators<T>::value) {
        boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>([&](auto enumerator) {
            shape.enumerators.push_back({enumerator.name, static_cast<std::int64_t>(enumerator.value)});
        });
    }
    return shape;
}

template <class T>
Shape& floats_shape() {
    Shape& shape = new_shape(Shape::Kind::floats, typeid(T), FloatTuple<T>::name());
    shape.float_count = FloatTuple<T>::count;
    shape.get_floats = [](const void* value, float* out) { FloatTuple<T>::get(as<T>(value), out); };
    shape.set_floats = [](void* value, const float* in) { FloatTuple<T>::set(as<T>(value), in); };
    return shape;
}

template <class T>
Shape& node_shape() {
    Shape& shape = new_shape(Shape::Kind::node, typeid(T), "node");
    shape.node_text = [](const void* node) { return to_string(as<T>(node)); };
    return shape;
}

template <class T>
using ElementOf = std::remove_reference_t<decltype(*std::begin(std::declval<T&>()))>;

template <class T>
concept ResizableList = requires(T list) {
    list.clear();
    list.resize(1);
    { *list.begin() } -> std::same_as<typename T::value_type&>;
} && std::is_default_constructible_v<typename T::value_type>;

template <class T>
concept FixedList = std::is_bounded_array_v<T> || requires(T list) { list.fill(*list.data()); };

template <class T>
Shape& list_shape() {
    Shape& shape = new_shape(Shape::Kind::list, typeid(T), "list");
    shape.element = &shape_of<ElementOf<T>>;
    shape.size = [](const void* list) -> std::size_t { return std::size(as<T>(list)); };
    shape.each = [](void* list, const std::function<void(void*)>& use) {
        for (auto& element : as<T>(list)) use(std::addressof(element));
    };
    if constexpr (ResizableList<T>)
        shape.reset = [](void* list, std::size_t size) {
            as<T>(list).clear();
            as<T>(list).resize(size);
        };
    return shape;
}

template <class T>
concept StdOptional = std::same_as<T, std::optional<typename T::value_type>> &&
                      std::is_default_constructible_v<typename T::value_type>;

template <class T>
concept SharedConst = std::same_as<T, std::shared_ptr<const typename T::element_type>> &&
                      std::is_default_constructible_v<typename T::element_type>;

template <class T>
Shape& nullable_shape(Shape::Kind kind, std::string_view name) {
    using Element = std::remove_cvref_t<decltype(*std::declval<T&>())>;
    Shape& shape = new_shape(kind, typeid(T), name);
    shape.element = &shape_of<Element>;
    shape.size = [](const void* holder) -> std::size_t { return as<T>(holder) ? 1 : 0; };
    shape.each = [](void* holder, const std::function<void(void*)>& use) {
        if (const T& held = as<T>(holder)) use(const_cast<Element*>(std::addressof(*held)));
    };
    shape.reset = [](void* holder, std::size_t size) {
        as<T>(holder).reset();
        if (size == 0) return;
        if constexpr (StdOptional<T>) {
            as<T>(holder).emplace();
        } else {
            as<T>(holder) = std::make_shared<Element>();
        }
    };
    if constexpr (SharedConst<T>) {
        shape.get_shared = [](const void* pointer) -> std::shared_ptr<const void> { return as<T>(pointer); };
        shape.set_shared = [](void* pointer, const std::shared_ptr<const void>& target) {
            as<T>(pointer) = std::static_pointer_cast<const Element>(target);
        };
    }
    return shape;
}

template <class T>
[[BOUGH_COLD]] const Shape& deduce_shape() {
    using Kind = Shape::Kind;
    // clang-format off
    if constexpr (std::is_const_v<T>) return new_shape(Kind::opaque, typeid(T), "const");
    else if constexpr (std::is_same_v<T, bool>) return new_shape(Kind::boolean, typeid(T), "bool");
    else if constexpr (std::is_same_v<T, float>) return new_shape(Kind::f32, typeid(T), "f32");
    else if constexpr (std::is_same_v<T, double>) return new_shape(Kind::f64, typeid(T), "f64");
    else if constexpr (std::is_same_v<T, std::string>) return new_shape(Kind::string, typeid(T), "string");
    else if constexpr ((std::is_integral_v<T> || std::is_enum_v<T>) && sizeof(T) <= 8) return integer_shape<T>();
    else if constexpr (std::is_same_v<T, Node>) return node_shape<T>();
    else if constexpr (requires { FloatTuple<T>::count; }) return floats_shape<T>();
    else if constexpr (StdOptional<T>) return nullable_shape<T>(Kind::optional, "optional");
    else if constexpr (SharedConst<T>) return nullable_shape<T>(Kind::shared, "shared");
    else if constexpr (!boost::describe::has_describe_members<T>::value && (ResizableList<T> || FixedList<T>)) return list_shape<T>();
    else if constexpr (std::is_class_v<T>) return record_shape<T>();
    else return new_shape(Kind::opaque, typeid(T));
    // clang-format on
}

}  // namespace bough::detail

namespace bough::reflection {

template <class T>
const Shape& shape_of() {
    static const Shape* const shape = &detail::deduce_shape<T>();
    return *shape;
}

}  // namespace bough::reflection
