#pragma once

#include <bough/scenegraph/detail/traversal/traversal.hpp>

namespace bough::detail {

/// `run_traversal` for a system, with its calls recorded if the options ask for that.
void run_system(System& system, Node from, const Options& options, bool independent,
                const std::function<void(Traversal&)>& body);

}  // namespace bough::detail
