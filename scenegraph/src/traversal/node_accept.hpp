#pragma once

#include <bough/scenegraph/node.hpp>

#include <functional>

namespace bough::detail {

/// A class of its own, for a name that reads well in a backtrace.
struct WantedTypes : std::function<bool(const TypeInfo&)> {
    using function::function;
};

/// Lets the system visit the node's components: all of them, or those of the types that are `wanted`.
/// Returns whether a handler called `stop`.
bool accept_node(Node node, System& system, const Event* event, const WantedTypes& wanted = {});

}  // namespace bough::detail
