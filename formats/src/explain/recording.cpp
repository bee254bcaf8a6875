#include "recording.hpp"

#include <bough/framework/text.hpp>

#include <cmath>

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

void write_printable(json::Writer& json, const std::vector<std::string>& texts) {
    json.array(texts, [&](const std::string& text) { json.value(printable(text)); });
}

void write_field(json::Writer& json, const TraceField& field) {
    json.object([&] {
        json.key("component").value(printable(field.component));
        json.key("name").value(printable(field.name));
        json.key("type").value(printable(field.type));
        json.key("before").value(printable(field.before));
        if (field.changed) json.key("after").value(printable(field.after));
    });
}

void write_placement(json::Writer& json, const glm::mat4x3& matrix) {
    constexpr std::string_view infinity = "1e999";  // The picture leaves it out.
    json.array([&] {
        for (int i = 0; i < 12; ++i) {
            const float number = matrix[i / 3][i % 3];
            std::isfinite(number) ? json.value(number) : json.verbatim(infinity);
        }
    });
}

void write_state(json::Writer& json, const NodeState& state) {
    json.object([&] {
        if (state.parent) json.key("parent").value(*state.parent);
        json.key("rank").value(state.rank);
        json.key("name").value(printable(state.name));
        write_printable(json.key("components"), state.components);
        if (state.matrix) write_placement(json.key("matrix"), *state.matrix);
        if (state.doomed) json.key("doomed").value(true);
    });
}

void write_matrix_row(json::Writer& json, const DispatchMatrix& matrix, std::size_t component) {
    json.array([&] {
        for (std::size_t system = 0; system < matrix.systems().size(); ++system) {
            const DispatchMatrix::Cell& cell = matrix.at(component, system);
            json.object([&] {
                json.key("dispatch").value(dispatch_name(cell.dispatch));
                json.key("text").value(printable(cell.text()));
            });
        }
    });
}

}  // namespace

std::string call_json(const TraceStep& step) {
    json::Writer json{json::Spacing::compact};
    json.object([&] {
        json.key("kind").value(kind_name(step.kind));
        json.key("system").value(printable(step.system));
        json.key("nesting").value(step.nesting);
        write_printable(json.key("components"), step.components);
        json.key("hopOne").value(printable(step.hop_one));
        json.key("hopTwo").value(printable(step.hop_two));
        json.key("dispatch").value(dispatch_name(step.dispatch));
        json.key("reason").value(printable(step.reason));
        if (step.described) json.key("described").value(true);
    });
    return json.take();
}

std::string step_json(const TraceStep& step, std::size_t call, std::optional<std::size_t> node,
                      std::uint64_t frame) {
    json::Writer json{json::Spacing::compact};
    json.object([&] {
        json.key("call").value(call);
        json.key("frame").value(frame);
        if (node) json.key("node").value(*node);
        json.key("path").value(printable(step.path));
        if (!step.fields.empty())
            json.key("fields").array(step.fields, [&](const TraceField& field) { write_field(json, field); });
        if (step.pruned) json.key("pruned").value(true);
        if (step.stopped) json.key("stopped").value(true);
        if (step.threw) json.key("threw").value(true);
        if (!step.created.empty()) write_printable(json.key("created"), step.created);
        if (!step.edits.empty()) write_printable(json.key("edits"), step.edits);
    });
    return json.take();
}

std::string change_json(std::size_t index, const std::optional<NodeState>& state) {
    json::Writer json{json::Spacing::compact};
    json.object([&] {
        json.key("node").value(index);
        if (state) write_state(json.key("state"), *state);
    });
    return json.take();
}

void write_matrix(json::Writer& json, const DispatchMatrix& matrix) {
    json.object([&] {
        write_printable(json.key("components"), matrix.components());
        write_printable(json.key("systems"), matrix.systems());
        json.key("cells").array([&] {
            for (std::size_t row = 0; row < matrix.components().size(); ++row)
                write_matrix_row(json, matrix, row);
        });
    });
}

}  // namespace bough::detail::page
