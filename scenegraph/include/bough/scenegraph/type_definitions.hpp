// The parts of `define_component`, for a file format that must check a definition before it is registered.
#pragma once

#include <bough/scenegraph/runtime_types.hpp>

namespace bough::reflection {

/// The one relation that no scene stores: it is the tree.
constexpr std::string_view child_of = "ChildOf";

/// Equal definitions give types with the same key. Throws if the definition is faulty.
std::shared_ptr<const TypeInfo> runtime_type(std::string_view name, const std::vector<FieldSpec>& fields);

/// The same type, marked as one that no program has asked for.
std::shared_ptr<const TypeInfo> type_from_file(std::string_view name, const std::vector<FieldSpec>& fields);

/// Whether a FieldSpec may have that type.
bool is_field_type(std::string_view type);

/// These throw unless the text is fit for that.
void require_type_name(std::string_view name);
void require_field_name(std::string_view name);
void require_field_type(std::string_view type);

}  // namespace bough::reflection
