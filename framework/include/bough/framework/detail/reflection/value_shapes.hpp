// The shapes of single values: numbers, handles, and whatever is saved as something else.
#pragma once

#include <bough/framework/detail/reflection/parts.hpp>
#include <bough/framework/reflection/float_tuple.hpp>
#include <bough/framework/reflection/shape.hpp>

#include <type_traits>

namespace bough::reflection {

/// How a T looks to files and traces.
template <class T>
const Shape& shape_of();

template <class T>
inline const TypeInfo& type_of();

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
Shape& ref_shape(Ref<T>* /*type*/) {
    Shape& shape = new_shape(Shape::Kind::ref, typeid(Ref<T>), "ref");
    shape.node_text = []([[maybe_unused]] const void* handle) -> std::string {
        if constexpr (Complete<T>) {
            const auto& ref = as<Ref<T>>(handle);
            return to_string(ref ? ref.node() : decltype(ref.node()){});
        } else {
            return "?";
        }
    };
    if constexpr (Complete<T>) shape.ref_type = &type_of<std::remove_const_t<T>>;
    return shape;
}

/// A std::chrono::duration, whose only member is its count.
template <class T>
concept Duration = std::is_arithmetic_v<typename T::rep> && std::is_standard_layout_v<T> &&
                   sizeof(T) == sizeof(typename T::rep) && requires(T span) {
                       span.count();
                       T::period::den;
                   };

template <class T>
Shape& duration_shape() {
    Shape& shape = *new Shape{shape_of<typename T::rep>()};
    shape.cpp_type = &typeid(T);
    shape.name = "duration<" + std::to_string(T::period::num) + '/' + std::to_string(T::period::den) + '>';
    return shape;
}

template <class T>
concept HasStandIn = requires(const T& value) { SaveTraits<T>::save(value); };

template <class T>
concept FilePath = std::is_constructible_v<T, std::u8string> && requires(const T& path) {
    path.generic_u8string();
    path.lexically_normal();
};

/// UTF-8 with forward slashes, on every system.
template <class Path>
struct PathAsText {
    static std::string save(const Path& path) {
        const std::u8string text = path.generic_u8string();
        return {text.begin(), text.end()};
    }
    static Path load(const std::string& text) { return Path{std::u8string{text.begin(), text.end()}}; }
};

template <class T, class Traits>
Shape& converted_shape(std::string_view name = {}) {
    using StandIn = std::remove_cvref_t<decltype(Traits::save(std::declval<const T&>()))>;
    constexpr bool loads = requires(T& value) { value = Traits::load(StandIn{}); };
    static_assert(
        loads && !std::is_same_v<StandIn, T>,
        "bough: a SaveTraits<T> whose save returns an S needs static T load(S) too; S must be another "
        "type, with a default constructor, and T must be assignable.");
    Shape& shape = new_shape(Shape::Kind::converted, typeid(T), name);
    shape.hides_handles = any_part<IsHandle, T>();
    shape.element = &shape_of<StandIn>;
    shape.each = [](void* value, const Shape::Use& use) {
        StandIn stand_in = Traits::save(std::as_const(as<T>(value)));
        use(std::addressof(stand_in));
    };
    if constexpr (loads) {
        shape.with_new_stand_in = [](const Shape::Use& use) {
            StandIn stand_in{};
            use(std::addressof(stand_in));
        };
        shape.set_from_stand_in = [](void* value, void* stand_in) {
            as<T>(value) = Traits::load(std::move(as<StandIn>(stand_in)));
        };
    }
    return shape;
}

}  // namespace bough::detail
