#include "extras_writer.hpp"

#include <bough/formats/field_text.hpp>
#include <bough/formats/unrecognized.hpp>
#include <bough/scenegraph/any_ref.hpp>

#include "../gltf/node_parts.hpp"
#include "../properties/property_import.hpp"
#include "../scene/field_writer.hpp"
#include "../scene/saved_json.hpp"

namespace bough::detail::gltf {

namespace {

std::string json_of_field(const FieldPath& field, void* component) {
    json::Writer json;
    if (field.lane >= 0)
        json.value(field.get_lane(component));
    else
        scene_file::FieldWriter{[](Node node) { return node.id(); }}.write(json, *field.shape,
                                                                           field.locate(component));
    return json.take();
}

/// Whether reading the property gives that JSON in the field. Throws an Error if it does not fit the field.
bool reads_as(const CustomProperty& property, const TypeInfo& type, const FieldPath& field,
              const std::string& json) {
    bool is_same = false;
    const auto compare = [&](void* scratch) {
        PropertyWriter{[](std::string_view /*text*/) { return Node{}; }}.set(type, field, property, scratch);
        is_same = json_of_field(field, scratch) == json;
    };
    type.with_default(std::cref(compare), type);
    return is_same;
}

/// Returns whether the component has the property's field.
bool update_from(const AnyRef& component, const FlatProperty& flat, SavedValue& value) {
    const TypeInfo& type = component.type_info();
    const std::optional<FieldPath> field = field_at(*type.shape, flat.path);
    if (!field) return false;
    if (flat.is_struct() || (field->shape->kind == Shape::Kind::record && !field->shape->is_positional)) {
        if (value.kind() == SavedValue::Kind::boolean) value = true;
        return true;
    }
    if (type.with_default == nullptr || !has_field_text(*field)) return false;
    try {
        const std::string now = json_of_field(*field, component.data());
        if (!reads_as(*flat.property, type, *field, now)) value = scene_file::parse_data(now);
        return true;
    } catch (const Error&) {
        return false;
    } catch (const scene_file::FieldWriter::Unwritable&) {
        return true;  // Saving the component itself will say why.
    }
}

/// Returns whether one of the node's components has the property.
bool update_from_components(Node node, const FlatProperty& flat, SavedValue& value) {
    const std::vector<AnyRef> components = components_of(node);
    for (const bool is_exact : {true, false}) {
        for (const AnyRef& component : components) {
            const bool is_named = is_exact ? component.type() == flat.type_name
                                           : lower_case(component.type()) == lower_case(flat.type_name) &&
                                                 answers_to_any_case(component.type_info(), false);
            if (is_named && update_from(component, flat, value)) return true;
        }
    }
    return false;
}

/// Returns whether the node still has it.
bool update_value(SavedValue& value, const std::string& name, Node node) {
    const std::optional<CustomProperty> original = property_of(value);
    if (!original) return true;
    const auto aside = node.try_get<const CustomProperties>();
    const CustomProperty* now = aside ? find_property(aside->list, name) : nullptr;
    if (now != nullptr && (now->is_list || !std::holds_alternative<std::monostate>(now->value))) {
        const auto id_of = [](Node other) { return other ? SavedValue{other.id()} : SavedValue{}; };
        if (scene_file::json_of(data_of(*now, id_of)) != scene_file::json_of(data_of(*original, id_of)))
            value = data_of(*now, id_of);
        return true;
    }

    const FlatProperty flat{name, *original};
    if (update_from_components(node, flat, value) || node.has<Unrecognized>()) return true;
    // A flag that is not there is false.
    const bool is_flag = flat.path.empty() && value.kind() == SavedValue::Kind::boolean;
    if (is_flag) value = false;
    return is_flag ||
           (flat.path.empty() && value.kind() == SavedValue::Kind::number && value.digits() == "0");
}

void update_members(SavedValue& record, const std::string& prefix, Node node, int depth) {
    if (depth >= deepest_property) return;
    record.fields().remove_if([&](SavedValue::Field& field) {
        if (!is_record(field.value) || field.value.fields().empty())
            return !update_value(field.value, prefix + field.name, node);
        update_members(field.value, prefix + field.name + '.', node, depth + 1);
        return field.value.fields().empty();
    });
}

}  // namespace

void update_extras(SavedValue& extras, Node node) {
    if (is_record(extras)) update_members(extras, "", node, 0);
}

}  // namespace bough::detail::gltf
