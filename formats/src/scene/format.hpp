// What the scene file's reader and writer agree on.
#pragma once

#include <bough/framework/reflection/shape.hpp>

#include <string_view>

namespace bough::detail::scene_file {

constexpr int version = 1;

// Keys for a component's own name and ID, which no field can have.
constexpr std::string_view name_key = "$name";
constexpr std::string_view id_key = "$id";

/// How deeply a field's lists and records may nest. Reading and writing them recurses.
constexpr int max_field_depth = 64;

/// A list of std::byte, which is saved as a string of base64.
inline bool holds_bytes(const Shape& list) {
    return list.element().cpp_type != nullptr && *list.element().cpp_type == typeid(std::byte);
}

}  // namespace bough::detail::scene_file
