#pragma once

#include <bough/scenegraph/detail/traversal/traversal.hpp>

namespace bough::detail {

/// For pre-order and post-order.
void walk_depth_first(Traversal& traversal, const Steps& steps);

void walk_breadth_first(Traversal& traversal, const Steps& steps);

}  // namespace bough::detail
