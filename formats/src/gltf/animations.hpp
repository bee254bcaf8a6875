#pragma once

#include <bough/scenegraph/node.hpp>

#include "accessors.hpp"

namespace bough::detail::gltf {

/// Gives an Animation to each node that moves, and an Animator to each child of `top` that has one of those
/// in its subtree. Returns false if it left out compressed tracks. Throws a Fault.
bool add_animations(json::Value file, const Table& nodes, const std::vector<Node>& built, Node top,
                    Accessors& accessors);

}  // namespace bough::detail::gltf
