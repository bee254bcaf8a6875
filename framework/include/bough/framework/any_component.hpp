#pragma once

#include <bough/framework/detail/type_of.hpp>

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
    AnyComponent(const detail::TypeInfo& type, void* component, std::string type_name)
        : type_{&type}, component_{component}, type_name_{std::move(type_name)} {}
    AnyComponent(const AnyComponent&) = delete;  // A copy of a const one could write.
    AnyComponent& operator=(const AnyComponent&) = delete;

    /// The registered name of the component's real type.
    const std::string& type() const { return type_name_; }

    /// None if the type is not described.
    std::vector<Field> fields() const;

    /// Throws unless there is such a field, of exactly type T.
    template <class T>
    const T& get(std::string_view field) const {
        return *static_cast<const T*>(locate(field, detail::shape_of<T>()));
    }

    template <class T>
    void set(std::string_view field, T value) {
        *static_cast<T*>(locate(field, detail::shape_of<T>())) = std::move(value);
    }

    /// The component itself, or null unless it is exactly a T.
    template <class T>
    const T* as() const {
        return type_->key == detail::type_of<T>().key ? static_cast<const T*>(component_) : nullptr;
    }

private:
    void* locate(std::string_view field, const detail::Shape& wanted) const;

    const detail::TypeInfo* type_;
    void* component_;
    std::string type_name_;
};

}  // namespace bough
