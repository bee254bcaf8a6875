#pragma once

#include <bough/framework/reflection/type_of.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bough {

/// One field of a component, as BOOST_DESCRIBE_STRUCT lists it.
struct Field {
    std::string name;
    std::string type;  ///< "f32", "vec3", "string", ...
    std::string text;  ///< The value, on one line, for people to read.
};

/// A component of whatever type, seen through its described fields. A handler for AnyComponent
/// catches all that no other handler takes, plain structs too. Good for that one call.
class AnyComponent {
public:
    AnyComponent(const reflection::TypeInfo& type, void* component, std::string type_name)
        : type_{&type}, component_{component}, type_name_{std::move(type_name)} {}
    AnyComponent(const AnyComponent&) = delete;  // A copy of a const one could write.
    AnyComponent& operator=(const AnyComponent&) = delete;

    /// The registered name of the component's real type.
    const std::string& type() const { return type_name_; }

    /// None if the type is not described.
    std::vector<Field> fields() const;

    /// A field such as `mass`, `engine.power` or `translation.x`. Throws unless it is of exactly type T.
    template <class T>
    T get(std::string_view field) const {
        std::optional<T> value;
        use_field(field, reflection::shape_of<T>(), false, [&](void* found) {
            if constexpr (is_tuple<T>) {
                reflection::FloatTuple<T>::set(value.emplace(), static_cast<const float*>(found));
            } else {
                value = *static_cast<const T*>(found);
            }
        });
        return *std::move(value);  // NOLINT(bugprone-unchecked-optional-access)
    }

    /// The same, but any number will do for a numeric field that can hold it, and any text for a string.
    template <class T>
    void set(std::string_view field, T value) {
        if constexpr (std::is_floating_point_v<T>) {
            set_number(field, value);
        } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
            set_whole(field, static_cast<std::uint64_t>(value), std::cmp_less(+value, 0));
        } else if constexpr (std::is_convertible_v<T, std::string_view> && !std::is_same_v<T, std::string>) {
            set(field, std::string{value});
        } else if constexpr (is_tuple<T>) {
            use_field(field, reflection::shape_of<T>(), true, [&](void* found) {
                reflection::FloatTuple<T>::get(value, static_cast<float*>(found));
            });
        } else {
            use_field(field, reflection::shape_of<T>(), true,
                      [&](void* found) { *static_cast<T*>(found) = std::move(value); });
        }
    }

    /// The component itself, or null unless it is exactly a T.
    template <class T>
    const T* as() const {
        return type_->key == reflection::type_of<T>().key ? static_cast<const T*>(component_) : nullptr;
    }

private:
    template <class T>
    static constexpr bool is_tuple = requires { reflection::FloatTuple<T>::count; };

    /// Lends the field to `use`; a vector or matrix, as its floats.
    void use_field(std::string_view field, const reflection::Shape& wanted, bool writes,
                   const std::function<void(void*)>& use) const;
    void set_number(std::string_view field, long double number);
    /// Apart, since not every long double has room for 64 bits.
    void set_whole(std::string_view field, std::uint64_t bits, bool is_negative);

    const reflection::TypeInfo* type_;
    void* component_;
    std::string type_name_;
};

}  // namespace bough
