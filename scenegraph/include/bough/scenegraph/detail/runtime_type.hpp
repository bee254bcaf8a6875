#pragma once

#include <bough/scenegraph/runtime_types.hpp>

namespace bough::detail {

/// The one relation that no scene stores: it is the tree.
constexpr std::string_view child_of = "ChildOf";

/// Equal definitions give the same type, in every scene. It is never freed. Throws if the definition is
/// faulty.
const TypeInfo& runtime_type(std::string_view name, const std::vector<FieldSpec>& fields);

/// These throw unless the text is fit for that.
void require_type_name(std::string_view name);
void require_field_name(std::string_view name);
void require_field_type(std::string_view type);

/// Whether they have the same fields, in any order.
bool has_same_fields(const Shape& a, const Shape& b);

}  // namespace bough::detail
