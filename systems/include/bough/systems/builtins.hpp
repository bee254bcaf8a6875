#pragma once

#include <bough/framework/registry.hpp>

namespace bough {

/// Adds the built-in component types and systems. One that is already registered keeps its name, and
/// a name that is already taken stays with its owner.
void register_builtins(Registry& registry);

}  // namespace bough
