#pragma once

#include <bough/scenegraph/node.hpp>

#include <functional>

namespace bough::detail {

/// Lets the system visit the node's components: all of them, or those of the types that are `wanted`.
/// Returns whether a handler called `stop`.
bool accept_node(Node node, System& system, const Event* event,
                 const std::function<bool(const TypeInfo&)>& wanted = nullptr);

}  // namespace bough::detail
