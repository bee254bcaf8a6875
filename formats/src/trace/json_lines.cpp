#include <bough/formats/detail/json_string.hpp>
#include <bough/framework/detail/text.hpp>

#include "step_writers.hpp"

#include <array>
#include <ostream>

namespace bough::detail {
namespace {

constexpr std::array kind_names{"enter", "visit", "entity", "leave", "edits"};
constexpr std::array dispatch_names{"handled", "falls_back", "skipped"};

std::string string_json(const std::string& text) {
    std::string json;
    append_json_string(json, text);
    return json;
}

std::string string_or_null(const std::string& text) { return text.empty() ? "null" : string_json(text); }

std::string bool_json(bool value) { return value ? "true" : "false"; }

std::string list_json(std::vector<std::string> texts) {
    for (std::string& text : texts) text = string_json(text);
    return '[' + join(texts, ", ") + ']';
}

std::string object_json(std::initializer_list<std::pair<const char*, std::string>> members) {
    std::vector<std::string> parts;
    for (const auto& [key, json] : members) parts.push_back(string_json(key) + ": " + json);
    return '{' + join(parts, ", ") + '}';
}

std::string changes_json(const TraceStep& step) {
    std::vector<std::string> changes;
    for (const TraceField& field : step.fields) {
        if (!field.changed) continue;
        changes.push_back(object_json({{"component", string_json(field.component)},
                                       {"field", string_or_null(field.name)},
                                       {"before", string_or_null(field.before)},
                                       {"after", string_or_null(field.after)}}));
    }
    return '[' + join(changes, ", ") + ']';
}

}  // namespace

StepWriter json_lines_writer(std::ostream& output) {
    return [&output](const TraceStep& step) {
        output << object_json(
                      {{"traversal", std::to_string(step.traversal)},
                       {"system", string_json(step.system)},
                       {"kind", string_json(kind_names.at(static_cast<std::size_t>(step.kind)))},
                       {"nesting", std::to_string(step.nesting)},
                       {"path", string_or_null(step.path)},
                       {"depth", std::to_string(step.depth)},
                       {"components", list_json(step.components)},
                       {"hop_one", string_or_null(step.hop_one)},
                       {"hop_two", string_or_null(step.hop_two)},
                       {"dispatch", string_json(dispatch_names.at(static_cast<std::size_t>(step.dispatch)))},
                       {"reason", string_or_null(step.reason)},
                       {"changes", changes_json(step)},
                       {"pruned", bool_json(step.pruned)},
                       {"stopped", bool_json(step.stopped)},
                       {"threw", bool_json(step.threw)},
                       {"created", list_json(step.created)},
                       {"edits", list_json(step.edits)}})
               << '\n';
    };
}

}  // namespace bough::detail
