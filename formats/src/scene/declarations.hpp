// The `types` of a scene file.
#pragma once

#include <bough/formats/load.hpp>
#include <bough/framework/registry.hpp>
#include <bough/scenegraph/runtime_types.hpp>

#include "../json/value.hpp"
#include "../json/writer.hpp"

namespace bough::detail::scene_file {

// These give a name to a type, in a registry that is or will be that of `node`'s scene. What has the name
// gives way; they throw an Error if the scene is using that.

/// Returns the type that now has the name: a compiled one with the same fields is kept.
const TypeInfo& declare_component(std::string_view name, const std::vector<FieldSpec>& fields,
                                  Registry& registry, Node node, const LoadOptions& options);
void declare_relation(const RelationType& type, Registry& registry, Node node, const LoadOptions& options);

/// Does so for each of a file's `types`. Throws a Fault.
void read_declarations(json::Value types, Registry& registry, Node node, const LoadOptions& options);

bool has_declarations(const Registry& registry);

/// An object with a line for each type and relation, by name.
void write_declarations(json::Writer& json, const Registry& registry);

}  // namespace bough::detail::scene_file
