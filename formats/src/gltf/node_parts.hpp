// What a node's JSON says beside its place, its mesh, its skin, its camera and its light.
#pragma once

#include <bough/components/custom_properties.hpp>

#include "carrier.hpp"
#include "extras.hpp"

namespace bough::detail::gltf {

/// Adds a NodeVisibility, MeshInstances and a GltfNode, as far as the node needs them. Throws a Fault.
void add_node_parts(Node node, json::Value json, const Wanted& wanted, Accessors& accessors,
                    Carrier& carrier);

/// None for a null, or for what nests too deeply.
std::optional<CustomProperty> property_of(const SavedValue& value, int depth = 0);
/// Those in the node's extras, if that is an object.
std::vector<CustomProperty> properties_of(json::Value node);

}  // namespace bough::detail::gltf
