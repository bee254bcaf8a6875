#include <bough/scenegraph/detail/tracing/run_traverser.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "../traversal/traverser.hpp"
#include "recorder.hpp"

#include <optional>

namespace bough::detail {

// Students see this in their backtraces, so nothing between here and a handler is a lambda.
void run_traverser(System& system, Node from, const Options& options, Pass pass, UnseenChanges* unseen) {
    HandlerTable& handlers = SystemAccess::handlers(system);
    const bool outermost = !NodeAccess::storage(from).frozen();
    std::optional<Coverage> coverage;
    if (options.strict) coverage.emplace(from, std::vector<const System*>{&system});

    Traversal traversal{from, options, pass};
    Cursor& cursor = traversal.cursor;
    std::optional<Recorder> recorder;
    if (!traversal.runs.empty()) {
        Freeze frozen{traversal.storage};
        if (options.trace != nullptr || options.strict)
            cursor.observer =
                &recorder.emplace(system, cursor, options.trace, coverage ? &*coverage : nullptr);
        const auto walk = traverser_for(options.order);
        if (const HandlerTable::Watch watch{handlers, cursor.observer};
            !handlers.system_class().is_entity_system()) {
            const VisitPlan plan{system, traversal};
            walk(traversal, VisitorSteps{system, cursor, plan.items()});
        } else {
            const Filter filter{traversal.storage, handlers.system_class().terms, unseen};
            walk(traversal, EntitySteps{system, cursor, filter});
        }
        frozen.thaw();
    }
    if (recorder && outermost) recorder->edits_applied();
    if (coverage) coverage->require_complete();
}

}  // namespace bough::detail
