#pragma once

#include <bough/framework/reflection/shape.hpp>

namespace bough::reflection {

/// The names of a vector's or quaternion's parts.
constexpr std::string_view lane_names = "xyzw";

/// Whether its parts have such names. A matrix's do not.
bool has_lanes(const Shape& shape);

/// The way from a component to a field, such as `engine.power` or `translation.x`.
struct FieldPath {
    std::string name;
    const Shape* shape;  ///< For a lane, that of its vector.
    std::vector<const Member*> members{};
    int lane = -1;

    /// Throws if there is none, with the nearest name. An empty path leads to the whole component.
    static FieldPath find(const Shape& component, std::string_view dotted);

    /// The fields within this one that have no fields themselves, and are not transient.
    std::vector<FieldPath> leaves() const;

    void* locate(void* component) const;

    /// `f32`, `vec3`, ...
    const std::string& type_name() const;

    float get_lane(void* component) const;
    void set_lane(void* component, float value) const;
};

}  // namespace bough::reflection
