#pragma once

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>

namespace bough::detail {

void run_recorded(System& system, Node from, const Options& options, Pass pass,
                  const std::function<void(Traversal&)>& body);

/// `run_traversal` for a system, with its calls recorded if the options ask for that.
template <class Body>
void run_system(System& system, Node from, const Options& options, Pass pass, const Body& body) {
    if (options.trace != nullptr || options.strict) return run_recorded(system, from, options, pass, body);
    const HandlerTable::Watch unwatched{SystemAccess::handlers(system),
                                        nullptr};  // Even inside a traced traversal.
    run_traversal(from, options, pass, body);
}

}  // namespace bough::detail
