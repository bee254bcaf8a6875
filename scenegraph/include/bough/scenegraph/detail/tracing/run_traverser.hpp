#pragma once

#include <bough/scenegraph/detail/traversal/filter.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>

namespace bough::detail {

/// Runs a Visitor or an EntitySystem on the plain traverser, and records its calls if the options ask for
/// that.
void run_traverser(System& system, Node from, const Options& options, Pass pass,
                   UnseenChanges* unseen = nullptr);

}  // namespace bough::detail
