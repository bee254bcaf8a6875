#pragma once

#include <bough/framework/saved_value.hpp>
#include <bough/scenegraph/node.hpp>

namespace bough::detail::gltf {

/// Brings the extras that a node was read with up to date with the components that they became. What has not
/// changed keeps its spelling, and what the node no longer has is taken out.
void update_extras(SavedValue& extras, Node node);

}  // namespace bough::detail::gltf
