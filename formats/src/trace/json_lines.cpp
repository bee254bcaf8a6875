#include "../json/writer.hpp"
#include "step_writers.hpp"

#include <array>
#include <ostream>

namespace bough::detail {
namespace {

constexpr std::array kind_names{"enter", "visit", "entity", "leave", "edits"};
constexpr std::array dispatch_names{"handled", "falls_back", "skipped"};

void write_text_or_null(json::Writer& json, const std::string& text) {
    text.empty() ? json.null() : json.value(text);
}

void write_changed_fields(json::Writer& json, const std::vector<TraceField>& fields) {
    json.array(fields, [&](const TraceField& field) {
        if (!field.changed) return;
        json.object([&] {
            json.key("component").value(field.component);
            write_text_or_null(json.key("field"), field.name);
            write_text_or_null(json.key("before"), field.before);
            write_text_or_null(json.key("after"), field.after);
        });
    });
}

void write_step_members(json::Writer& json, const TraceStep& step) {
    json.key("traversal").value(step.traversal);
    json.key("system").value(step.system);
    json.key("kind").value(kind_names.at(static_cast<std::size_t>(step.kind)));
    json.key("nesting").value(step.nesting);
    write_text_or_null(json.key("path"), step.path);
    json.key("depth").value(step.depth);
    json.key("components").values(step.components);
    write_text_or_null(json.key("hop_one"), step.hop_one);
    write_text_or_null(json.key("hop_two"), step.hop_two);
    json.key("dispatch").value(dispatch_names.at(static_cast<std::size_t>(step.dispatch)));
    write_text_or_null(json.key("reason"), step.reason);
    write_changed_fields(json.key("changes"), step.fields);
    json.key("pruned").value(step.pruned);
    json.key("stopped").value(step.stopped);
    json.key("threw").value(step.threw);
    json.key("created").values(step.created);
    json.key("edits").values(step.edits);
}

}  // namespace

StepWriter json_lines_writer(std::ostream& output) {
    return [&output](const TraceStep& step) {
        json::Writer json;
        json.object([&] { write_step_members(json, step); });
        json.flush(output) << '\n';
    };
}

}  // namespace bough::detail
