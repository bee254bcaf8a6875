#pragma once

#include <bough/scenegraph/detail/traversal/steps.hpp>

namespace bough::detail {

using Traverser = void (*)(Traversal& traversal, const Steps& steps);

/// Throws if that is no Order.
Traverser traverser_for(Order order);

}  // namespace bough::detail
