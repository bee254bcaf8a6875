#pragma once

#include "meshes.hpp"

namespace bough::detail::gltf {

/// Gives a Skin to each node that was built and names one. `built` goes by the nodes' numbers. Throws a
/// Fault.
void add_skins(const Tables& tables, const std::vector<Node>& built, Accessors& accessors, Meshes& meshes,
               Carrier& carrier);

}  // namespace bough::detail::gltf
