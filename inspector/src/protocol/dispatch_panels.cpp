#include "panels.hpp"

#include <array>

namespace bough::detail::inspector {
namespace {

const char* dispatch_name(Dispatch dispatch) {
    return std::array{"handled", "falls-back", "skipped"}.at(static_cast<std::size_t>(dispatch));
}

json::array printable_texts(const std::vector<std::string>& texts) {
    json::array list;
    for (const std::string& text : texts) list.emplace_back(printable(text));
    return list;
}

json::object traced_field_json(const TraceField& field) {
    json::object object{{"component", printable(field.component)},
                        {"name", printable(field.name)},
                        {"type", printable(field.type)},
                        {"before", printable(field.before)}};
    if (field.changed) object["after"] = printable(field.after);
    return object;
}

}  // namespace

json::array systems_panel(const SystemManager& systems, const Stepper& stepper) {
    json::array panel;
    for (const SystemTiming& timing : systems.timings()) {
        panel.push_back(json::object{{"name", printable(timing.name)},
                                     {"enabled", systems.enabled(timing.name)},
                                     {"frames", timing.frames},
                                     {"seconds", timing.total_seconds - stepper.seconds_held(timing.name)}});
    }
    return panel;
}

json::object matrix_panel(const SystemManager& systems) {
    const Registry& registry = systems.scene().registry();
    const std::vector<System*> list = systems.systems();
    const DispatchMatrix matrix{registry, {list.begin(), list.end()}};
    std::vector<std::string> in_scene;
    for (const reflection::TypeInfo* type : columnar::SceneView{systems.scene()}.types_in_use())
        in_scene.push_back(registry.name_of(*type));

    // Most types are neither in the scene nor handled, and the page has no row for those.
    json::array components;
    json::array cells;
    for (std::size_t row = 0; row < matrix.components().size(); ++row) {
        bool matters = std::ranges::count(in_scene, matrix.components()[row]) > 0;
        for (std::size_t column = 0; column < list.size(); ++column)
            matters = matters || matrix.at(row, column).dispatch != Dispatch::skipped;
        if (!matters) continue;

        json::array line;
        for (std::size_t column = 0; column < list.size(); ++column) {
            const DispatchMatrix::Cell& cell = matrix.at(row, column);
            line.push_back(
                json::object{{"dispatch", dispatch_name(cell.dispatch)}, {"text", printable(cell.text())}});
        }
        components.emplace_back(printable(matrix.components()[row]));
        cells.push_back(std::move(line));
    }
    return {{"components", std::move(components)},
            {"systems", printable_texts(matrix.systems())},
            {"cells", std::move(cells)}};
}

json::object step_panel(const TraceStep& step) {
    json::array fields;
    for (const TraceField& field : step.fields) fields.push_back(traced_field_json(field));
    return {{"kind", std::array{"enter", "visit", "entity", "leave", "edits"}.at(
                         static_cast<std::size_t>(step.kind))},
            {"system", printable(step.system)},
            {"nesting", step.nesting},
            {"components", printable_texts(step.components)},
            {"hopOne", printable(step.hop_one)},
            {"hopTwo", printable(step.hop_two)},
            {"dispatch", dispatch_name(step.dispatch)},
            {"reason", printable(step.reason)},
            {"described", step.described},
            {"node", step.node ? step.node.id() : ""},
            {"path", printable(step.path)},
            {"fields", std::move(fields)},
            {"pruned", step.pruned},
            {"stopped", step.stopped},
            {"created", printable_texts(step.created)},
            {"edits", printable_texts(step.edits)}};
}

}  // namespace bough::detail::inspector
