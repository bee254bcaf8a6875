// Gives a new node its components and links, whichever file they come from. These throw an Error.
#pragma once

#include <bough/framework/registry.hpp>
#include <bough/scenegraph/node.hpp>

namespace bough::detail::scene_file {

/// By its name or a former one. If it is transient, the caller is to pass over it.
const TypeInfo& loadable_type(const Registry& registry, std::string_view name);
const RelationType& known_relation(const Registry& registry, std::string_view name);

/// Unlike `relate`, it refuses to replace the target of an exclusive relation.
void load_link(Node source, const RelationType& type, Node target);

}  // namespace bough::detail::scene_file
