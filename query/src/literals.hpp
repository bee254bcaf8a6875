#pragma once

#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/table.hpp>

namespace bough::detail::query {

/// Text as a value to compare with one of that type. A node is a path, else an ID, else a name that only one
/// has.
Value read_literal(const Scene& scene, const std::string& text, ValueType type);

/// The same for a value from C++. A number for an f32 is rounded to one, so that 0.1 equals 0.1.
Value as_comparable(const Scene& scene, Value value, ValueType type);

}  // namespace bough::detail::query
