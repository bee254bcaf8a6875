#include <bough/scenegraph/trace.hpp>

#include <bough/framework/detail/dispatch/system_access.hpp>
#include <bough/framework/text.hpp>

#include "recorder.hpp"

#include <ostream>

namespace bough {
namespace {

using Kind = TraceStep::Kind;

std::string change_text(const TraceStep& step, const TraceField& field) {
    const bool is_obvious = step.components.size() == 1 && step.components[0] == field.component;
    const std::string name =
        is_obvious ? field.name : printable(field.component) + (field.name.empty() ? "" : '.' + field.name);
    if (field.before.empty()) return "adds " + name + (field.after.empty() ? "" : ' ' + field.after);
    return name + ' ' + field.before + " -> " + field.after;
}

std::vector<std::string> calls_of(const TraceStep& step) {
    const std::string last = step.hop_two.empty() ? "skipped: " + step.reason : step.hop_two;
    std::vector<std::string> lines;
    if (step.kind == Kind::visit) lines = {"1. " + step.hop_one, "2. " + last};
    if (step.kind == Kind::entity) lines = {last};
    if (step.dispatch == Dispatch::falls_back) lines.push_back("   because " + step.reason);
    return lines;
}

}  // namespace

Trace::Trace(std::ostream& output) : listener_{[&output](const TraceStep& step) { output << step; }} {}

void Trace::accept(Component& component, System& system) {
    detail::Cursor nowhere;
    detail::Recorder recorder{system, nowhere, this, nullptr, &component};
    const detail::HandlerTable::Watch watch{detail::SystemAccess::handlers(system), &recorder};
    component.accept(system);
}

std::size_t Trace::begin_traversal() {
    if (before_traversal_) before_traversal_();
    return ++traversals_;
}

std::vector<std::string> effects_of(const TraceStep& step) {
    std::vector<std::string> lines;
    for (const TraceField& field : step.fields) {
        if (field.changed) lines.push_back(change_text(step, field));
    }
    for (const std::string& path : step.created) lines.push_back("creates " + printable(path));
    for (const std::string& edit : step.edits)
        lines.push_back((step.kind == Kind::edits ? "" : "waits: ") + printable(edit));
    if (step.pruned) lines.emplace_back("pruned");
    if (step.stopped) lines.emplace_back("stopped");
    if (step.threw) lines.emplace_back("threw an exception");
    return lines;
}

std::ostream& operator<<(std::ostream& output, const TraceStep& step) {
    const std::string indent(4 * step.nesting, ' ');
    if (step.kind == Kind::edits) {
        output << (step.hop_two.empty() ? "the waiting edits take effect" : printable(step.hop_two)) << '\n';
    } else {
        output << indent << (step.path.empty() ? "(no node)" : printable(step.path)) << "  "
               << (step.components.empty() ? step.hop_two : printable(join(step.components, ", "))) << '\n';
    }
    for (const std::string& line : calls_of(step)) output << indent << "    " << printable(line) << '\n';
    for (const std::string& line : effects_of(step)) output << indent << "    " << line << '\n';
    if (!step.described && !step.hop_two.empty())
        output << indent << "    (to see its fields, list them in BOOST_DESCRIBE_STRUCT)\n";
    return output;
}

std::ostream& operator<<(std::ostream& output, const Trace& trace) {
    for (const TraceStep& step : trace.steps()) output << step;
    return output;
}

}  // namespace bough
