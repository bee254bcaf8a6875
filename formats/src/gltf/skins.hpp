#pragma once

#include "meshes.hpp"

namespace bough::detail::gltf {

/// Gives a Skin to each node that has one. `built` is false for the nodes outside the scene. Throws a Fault.
void add_skins(json::Value file, const Table& nodes, const std::vector<Node>& built, Accessors& accessors,
               Meshes& meshes);

}  // namespace bough::detail::gltf
