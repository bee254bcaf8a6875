#include "trace_json.hpp"

#include "json_text.hpp"

namespace bough::detail::page {
namespace {

std::string_view kind_name(TraceStep::Kind kind) {
    switch (kind) {
        case TraceStep::Kind::enter: return "enter";
        case TraceStep::Kind::visit: return "visit";
        case TraceStep::Kind::entity: return "entity";
        case TraceStep::Kind::leave: return "leave";
        case TraceStep::Kind::edits: break;
    }
    return "edits";
}

std::string_view dispatch_name(Dispatch dispatch) {
    switch (dispatch) {
        case Dispatch::handled: return "handled";
        case Dispatch::falls_back: return "falls-back";
        case Dispatch::skipped: break;
    }
    return "skipped";
}

std::string fields_json(const std::vector<TraceField>& fields) {
    std::vector<std::string> items;
    items.reserve(fields.size());
    for (const TraceField& field : fields) {
        items.push_back(json_object({{"component", json_text(field.component)},
                                     {"name", json_text(field.name)},
                                     {"before", json_text(field.before)},
                                     {"after", field.changed ? json_text(field.after) : ""}}));
    }
    return json_array(items);
}

}  // namespace

std::string call_json(const TraceStep& step) {
    return json_object({{"kind", json_text(kind_name(step.kind))},
                        {"system", json_text(step.system)},
                        {"nesting", std::to_string(step.nesting)},
                        {"components", json_texts(step.components)},
                        {"hopOne", json_text(step.hop_one)},
                        {"hopTwo", json_text(step.hop_two)},
                        {"dispatch", json_text(dispatch_name(step.dispatch))},
                        {"reason", json_text(step.reason)},
                        {"described", json_flag(step.described)}});
}

std::string step_json(const TraceStep& step, std::size_t call, std::optional<std::size_t> node,
                      std::size_t frame) {
    return json_object({{"call", std::to_string(call)},
                        {"frame", std::to_string(frame)},
                        {"node", node ? std::to_string(*node) : ""},
                        {"path", json_text(step.path)},
                        {"fields", step.fields.empty() ? "" : fields_json(step.fields)},
                        {"pruned", json_flag(step.pruned)},
                        {"stopped", json_flag(step.stopped)},
                        {"threw", json_flag(step.threw)},
                        {"created", step.created.empty() ? "" : json_texts(step.created)},
                        {"edits", step.edits.empty() ? "" : json_texts(step.edits)}});
}

std::string matrix_json(const DispatchMatrix& matrix) {
    std::vector<std::string> rows;
    for (std::size_t component = 0; component < matrix.components().size(); ++component) {
        std::vector<std::string> cells;
        for (std::size_t system = 0; system < matrix.systems().size(); ++system) {
            const DispatchMatrix::Cell& cell = matrix.at(component, system);
            cells.push_back(json_object(
                {{"dispatch", json_text(dispatch_name(cell.dispatch))}, {"text", json_text(cell.text())}}));
        }
        rows.push_back(json_array(cells));
    }
    return json_object({{"components", json_texts(matrix.components())},
                        {"systems", json_texts(matrix.systems())},
                        {"cells", json_array(rows)}});
}

}  // namespace bough::detail::page
