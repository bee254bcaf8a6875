// What the scene file's reader and writer agree on.
#pragma once

#include <bough/framework/reflection/shape.hpp>

#include <string_view>

namespace bough::detail::scene_file {

constexpr int version = 1;

// No field can have these keys.
constexpr std::string_view name_key = "$name";  ///< A component's own name.
constexpr std::string_view id_key = "$id";
constexpr std::string_view version_key = "$version";  ///< A struct's, unless it is 1.
constexpr std::string_view value_key = "$value";      ///< See `may_be_null`.

/// How deeply a field's lists and records may nest. Reading and writing them recurses.
constexpr int max_field_depth = 64;
inline std::string nested_too_deep() {
    return "nested more than " + std::to_string(max_field_depth) + " levels deep";
}

/// A list of std::byte, which is saved as a string of base64.
inline bool holds_bytes(const Shape& list) {
    return list.element().cpp_type != nullptr && *list.element().cpp_type == typeid(std::byte);
}

/// An optional that holds a null is written `{"$value": null}`, which tells it from an empty one.
inline bool may_be_null(const Shape& shape) {
    return is_handle(shape) || shape.kind == Shape::Kind::optional || shape.kind == Shape::Kind::shared ||
           shape.kind == Shape::Kind::converted;
}

}  // namespace bough::detail::scene_file
