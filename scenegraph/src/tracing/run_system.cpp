#include <bough/scenegraph/detail/tracing/run_system.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "recorder.hpp"

#include <optional>

namespace bough::detail {

void run_recorded(System& system, Node from, const Options& options, Pass pass,
                  const std::function<void(Traversal&)>& body) {
    HandlerTable& handlers = SystemAccess::handlers(system);
    const bool outermost = !NodeAccess::storage(from).frozen();
    std::optional<Coverage> coverage;
    if (options.strict) coverage.emplace(from, std::vector<const System*>{&system});
    std::optional<Recorder> recorder;
    run_traversal(from, options, pass, [&](Traversal& traversal) {
        traversal.cursor.observer =
            &recorder.emplace(system, traversal.cursor, options.trace, coverage ? &*coverage : nullptr);
        const HandlerTable::Watch watch{handlers, &*recorder};
        body(traversal);
    });
    if (recorder && outermost) recorder->edits_applied();
    if (coverage) coverage->require_complete();
}

}  // namespace bough::detail
