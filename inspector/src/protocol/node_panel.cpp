#include "panels.hpp"

#include <bough/framework/reflection/value_text.hpp>
#include <bough/scenegraph/field_value.hpp>
#include <bough/scenegraph/relations.hpp>

#include <array>

namespace bough::detail::inspector {
namespace {

using reflection::FieldPath;
using reflection::Shape;

json::array numbers_of(const Shape& shape, const void* value) {
    std::array<float, Shape::most_floats> floats{};
    shape.get_floats(value, floats.data());
    json::array numbers;
    for (std::size_t i = 0; i < shape.float_count; ++i)
        numbers.emplace_back(reflection::number_text(floats[i]));
    return numbers;
}

/// The field's text, if that is short. The summary tells of a long list without the cost of spelling it out.
std::optional<std::string> one_line(const AnyRef& component, const FieldPath& field,
                                    const std::string& summary) {
    const bool is_single = reflection::value_type_of(field).has_value();
    const std::size_t longest = is_single ? 1000 : 60;
    if (!is_single && (summary.size() > longest || summary.find(" item") != std::string::npos))
        return std::nullopt;
    try {
        std::string text = field_text(component, field.name);
        if (text.size() <= longest && text.find_first_of("\r\n") == std::string::npos) return text;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the user is told on trying to edit it.
    }
    return std::nullopt;
}

json::object field_json(const AnyRef& component, const std::string& name) {
    const FieldPath field = FieldPath::find(*component.type_info().shape, name);
    const Shape& shape = *field.shape;
    const void* value = field.locate(component.data());
    const auto edited_by = [&](const char* editor, json::array values) -> json::object {
        json::array choices;
        for (const reflection::Enumerator& enumerator : shape.enumerators)
            choices.emplace_back(enumerator.name);
        return {{"name", name},
                {"type", printable(shape.name)},
                {"editor", editor},
                {"values", std::move(values)},
                {"choices", std::move(choices)}};
    };

    if (shape.kind == Shape::Kind::floats)
        return edited_by(reflection::has_lanes(shape) ? "lanes" : "matrix", numbers_of(shape, value));
    const std::string summary = reflection::value_text(shape, value);
    if (!has_field_text(field)) return edited_by("none", json::array{summary});
    const std::optional<std::string> line = one_line(component, field, summary);
    if (!line) return edited_by("text", json::array{summary});
    if (shape.kind == Shape::Kind::boolean) return edited_by("switch", json::array{*line});
    return edited_by(shape.enumerators.empty() ? "line" : "choice", json::array{*line});
}

json::object component_json(const AnyRef& component) {
    const Shape& shape = *component.type_info().shape;
    json::array fields;
    for (const FieldPath& leaf : FieldPath::find(shape, "").leaves()) {
        // A vector is one field here, under its first part.
        if (leaf.name.empty() || leaf.lane > 0) continue;
        fields.push_back(
            field_json(component, leaf.lane < 0 ? leaf.name : leaf.name.substr(0, leaf.name.rfind('.'))));
    }
    return {{"type", component.type()},
            {"described", shape.kind != Shape::Kind::opaque},
            {"fields", std::move(fields)}};
}

json::array relations_json(Node node) {
    constexpr std::size_t most_targets = 20;
    json::array relations;
    for (const reflection::RelationType& relation : node.scene().registry().relations()) {
        json::array shown;
        const NodeRange all = targets(node, relation.name);
        for (auto target = all.begin(); target != all.end() && shown.size() < most_targets; ++target)
            shown.push_back(json::object{{"node", target->id()}, {"text", printable(to_string(*target))}});
        if (!shown.empty())
            relations.push_back(json::object{
                {"name", printable(relation.name)}, {"targets", std::move(shown)}, {"count", all.size()}});
    }
    return relations;
}

}  // namespace

json::object node_panel(Node node) {
    json::array components;
    for (const AnyRef& component : components_of(node)) components.push_back(component_json(component));

    const Registry& registry = node.scene().registry();
    json::array addable;
    for (const reflection::TypeInfo* type : registry.types()) {
        if (type->with_default != nullptr && !reflection::find_component(node, *type) &&
            type->name != "EventExpiries")
            addable.emplace_back(registry.name_of(*type));
    }
    return {{"node", node.id()},
            {"name", node.name()},
            {"path", printable(to_string(node))},
            {"parent", to_text(node.parent())},
            {"components", std::move(components)},
            {"relations", relations_json(node)},
            {"addable", std::move(addable)}};
}

}  // namespace bough::detail::inspector
