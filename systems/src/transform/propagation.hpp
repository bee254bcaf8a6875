#pragma once

#include <bough/scenegraph/node.hpp>
#include <bough/scenegraph/options.hpp>

namespace bough::detail {

/// Brings the WorldTransforms of a subtree up to date in one pass over the columns.
void propagate(Node from, const Options& options);

}  // namespace bough::detail
