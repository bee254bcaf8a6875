// One field as text that a person can type, for editors and consoles. It is spelled as in a table's cell: a
// number, a word or text as it is, a node by its ID or path, and anything else as a line of the scene file.
#pragma once

#include <bough/framework/reflection/field_path.hpp>
#include <bough/scenegraph/any_ref.hpp>

namespace bough {

/// False if it holds shared data, or a type without a description. The other two then throw.
bool has_field_text(const reflection::FieldPath& field);

/// `field` is such as `mass` or `translation.x`.
std::string field_text(const AnyRef& component, std::string_view field);

/// If the text does not fit the field, this throws and nothing has changed.
void set_field_text(const AnyRef& component, std::string_view field, const std::string& text);

/// The node of that ID, or else at that path. Throws if there is none.
Node node_from_text(const Scene& scene, std::string_view text);

}  // namespace bough
