#include <bough/scenegraph/detail/tracing/coverage.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>
#include <bough/scenegraph/trace.hpp>

#include "dispatch_words.hpp"

#include <algorithm>

namespace bough::detail {

Coverage::Coverage(Node from, const std::vector<const System*>& systems) {
    const auto expect = [&](std::string signature) {
        if (std::ranges::count(unfired_, signature) == 0) unfired_.push_back(std::move(signature));
    };
    for (const System* system : systems) {
        const SystemClass& system_class = SystemAccess::handlers(*system).system_class();
        for (const Handler& handler : system_class.handlers) expect(apply_signature(system_class, handler));
        if (system_class.is_entity_system()) expect(process_signature(system_class));
    }

    run_traversal(from, {}, Pass::every_node, [&](const Traversal& traversal) {
        for (const Column* column : traversal.storage.columns.all()) {
            const auto has_one = [&](const Run& run) {
                return column->next_shown(run.begin, run.end) != run.end;
            };
            if (std::ranges::any_of(traversal.runs, has_one))
                unhandled_.insert(traversal.storage.registry.name_of(column->type()));
        }
    });
}

void Coverage::note(const TraceStep& step) {
    if (step.hop_two.empty()) return;
    std::erase(unfired_, step.hop_two);
    for (const std::string& component : step.components) unhandled_.erase(component);
}

void Coverage::require_complete() const {
    std::string findings;
    for (const std::string& handler : unfired_) findings += "\n  " + handler + " never fired";
    for (const std::string& type : unhandled_) findings += "\n  no system handled " + printable(type);
    if (!findings.empty()) throw Error("the strict check failed:" + findings);
}

}  // namespace bough::detail
