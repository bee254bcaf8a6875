// Gives a new node its components and links, whichever file they come from. These throw an Error.
#pragma once

#include <bough/framework/registry.hpp>
#include <bough/scenegraph/node.hpp>

namespace bough::detail::scene_file {

/// By its name or a former one. Null if there is none.
const TypeInfo* type_called(const Registry& registry, std::string_view name);

/// If it is transient, the caller is to pass over it.
const TypeInfo& loadable_type(const Registry& registry, std::string_view name);
const RelationType& known_relation(const Registry& registry, std::string_view name);

/// Adds a default of each component that the node's entity classes list, and that it lacks.
void complete_entity(Node node);

/// Unlike `relate`, it refuses to replace the target of an exclusive relation.
void load_link(Node source, const RelationType& type, Node target);

}  // namespace bough::detail::scene_file
