// The `types` of a scene file.
#pragma once

#include <bough/formats/load.hpp>
#include <bough/framework/registry.hpp>

#include "../json/value.hpp"
#include "../json/writer.hpp"

namespace bough::detail::scene_file {

/// Gives the names to the declared types, in a registry that is or will be that of `node`'s scene. A compiled
/// type with the same fields is kept; one with others gives way, unless the scene is using it. Throws a
/// Fault.
void read_declarations(json::Value types, Registry& registry, Node node, const LoadOptions& options);

/// Copies what is declared in one registry to another.
void copy_declarations(const Registry& from, Registry& to);

bool has_declarations(const Registry& registry);

/// An object with a line for each type and relation, by name.
void write_declarations(json::Writer& json, const Registry& registry);

}  // namespace bough::detail::scene_file
