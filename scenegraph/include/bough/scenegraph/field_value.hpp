#pragma once

#include <bough/framework/reflection/field_path.hpp>
#include <bough/scenegraph/table.hpp>

#include <optional>

namespace bough::reflection {

/// Empty unless the field is one number, text, truth value or node. A described enum is text, as is
/// whatever is saved as a string. A Ref is its node.
std::optional<ValueType> value_type_of(const FieldPath& field);

/// Any other field comes as text for people to read, and an empty Node as null.
Value value_of(const FieldPath& field, void* component);

}  // namespace bough::reflection
