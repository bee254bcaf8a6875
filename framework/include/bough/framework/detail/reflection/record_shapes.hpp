// The shapes of what has fields: described structs, pairs and tuples, and glm's types that are not of floats.
#pragma once

#include <bough/framework/component.hpp>
#include <bough/framework/detail/reflection/value_shapes.hpp>

#include <tuple>

namespace bough::detail {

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
                    return static_cast<void*>(
                        const_cast<std::remove_const_t<Value>*>(std::addressof(part.*Field::pointer)));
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
    if constexpr (!boost::describe::has_describe_members<T>::value && std::is_void_v<Extended<T>>)
        shape.hides_handles = any_part<IsHandle, T>();
    return shape;
}

template <class T>
constexpr bool is_pair_or_tuple = false;
template <class First, class Second>
constexpr bool is_pair_or_tuple<std::pair<First, Second>> = true;
template <class First, class... Rest>
constexpr bool is_pair_or_tuple<std::tuple<First, Rest...>> = true;

template <class T>
concept TupleOfValues = is_pair_or_tuple<T> && boost::mp11::mp_all_of<T, std::is_object>::value;

template <class T>
Shape& tuple_shape() {
    constexpr bool is_pair = requires(T& pair) { pair.first; };
    Shape& shape = new_shape(Shape::Kind::record, typeid(T), is_pair ? "pair" : "tuple");
    shape.is_positional = true;
    boost::mp11::mp_for_each<boost::mp11::mp_iota<boost::mp11::mp_size<T>>>([&]<class Index>(Index) {
        using Part = std::tuple_element_t<Index::value, T>;
        const auto locate = [](void* tuple) -> void* {
            return const_cast<std::remove_cv_t<Part>*>(std::addressof(std::get<Index::value>(as<T>(tuple))));
        };
        const std::string in_pair = Index::value == 0 ? "first" : "second";
        add_member(shape, {is_pair ? in_pair : std::to_string(Index::value), &shape_of<Part>(), locate});
    });
    return shape;
}

/// A vector or a quaternion. As with FloatTuple, glm's types are recognized by their members.
template <class T>
concept GlmLanes = std::is_arithmetic_v<typename T::value_type> && requires(T& lanes) {
    requires std::is_same_v<typename T::type, T>;
    requires T::length() <= 4;
    { lanes.x } -> std::same_as<typename T::value_type&>;
};

template <class T>
Shape& lanes_shape() {
    const Shape& lane = shape_of<typename T::value_type>();
    constexpr int count = T::length();
    constexpr bool is_vector = requires { typename T::bool_type; };
    Shape& shape = new_shape(Shape::Kind::record, typeid(T),
                             lane.name + (is_vector ? "vec" + std::to_string(count) : "quat"));
    shape.is_positional = true;
    add_member(shape, {"x", &lane, [](void* lanes) -> void* { return &as<T>(lanes).x; }});
    if constexpr (count > 1)
        add_member(shape, {"y", &lane, [](void* lanes) -> void* { return &as<T>(lanes).y; }});
    if constexpr (count > 2)
        add_member(shape, {"z", &lane, [](void* lanes) -> void* { return &as<T>(lanes).z; }});
    if constexpr (count > 3)
        add_member(shape, {"w", &lane, [](void* lanes) -> void* { return &as<T>(lanes).w; }});
    return shape;
}

}  // namespace bough::detail
