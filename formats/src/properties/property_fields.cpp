#include "property_fields.hpp"

#include <bough/components/light.hpp>
#include <bough/components/material.hpp>
#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>
#include <bough/query/detail/numbers.hpp>

#include "../scene/saved_json.hpp"
#include "../table/column_names.hpp"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <charconv>

namespace bough::detail {

namespace {

void flatten_into(std::vector<FlatProperty>& flat, const std::vector<CustomProperty>& properties,
                  const std::string& prefix) {
    for (const CustomProperty& property : properties) {
        if (property.is_list || property.items.empty())
            flat.emplace_back(prefix + property.name, property);
        else
            flatten_into(flat, property.items, prefix + property.name + '.');
    }
}

const Member* member_like(const Shape& shape, std::string_view name) {
    if (const Member* exact = shape.find_member(name)) return exact;
    const auto found = std::ranges::find(shape.members, lower_case(name),
                                         [](const Member& member) { return lower_case(member.name); });
    return found != shape.members.end() ? &*found : nullptr;
}

template <class Held>
bool copy_if_held(const CustomProperty& property, const FieldPath& field, void* component) {
    const Held* value = std::get_if<Held>(&property.value);
    if (value == nullptr || field.shape != &shape_of<Held>()) return false;
    *static_cast<Held*>(field.locate(component)) = *value;
    return true;
}

bool set_if_colour(const TypeInfo& type, const FieldPath& field, const CustomProperty& property,
                   void* component) {
    const auto* text = std::get_if<std::string>(&property.value);
    const bool takes_colour = field.lane < 0 && (field.shape->name == "vec3" || field.shape->name == "vec4");
    if (takes_colour && text != nullptr && text->empty())
        return true;  // As Tiled has a colour that is not set.
    std::optional<glm::vec4> colour =
        takes_colour && text != nullptr && text->starts_with('#') ? colour_in(*text) : std::nullopt;
    if (!colour) return false;
    if (type.key == type_of<Light>().key || type.key == type_of<Material>().key)
        colour = glm::convertSRGBToLinear(*colour);
    field.shape->set_floats(field.locate(component), &colour->x);
    return true;
}

}  // namespace

FlatProperty::FlatProperty(std::string dotted, const CustomProperty& given)
    : name{std::move(dotted)}, type_name{usable_name(name)}, property{&given} {
    if (const std::size_t dot = type_name.find('.'); dot != std::string::npos) {
        path = type_name.substr(dot + 1);
        type_name.resize(dot);
    }
}

std::vector<FlatProperty> flatten(const std::vector<CustomProperty>& properties) {
    std::vector<FlatProperty> flat;
    flatten_into(flat, properties, "");
    return flat;
}

std::optional<FieldPath> field_at(const Shape& component, std::string_view path) {
    if (component.kind != Shape::Kind::record && (path.empty() || path == "value"))
        return FieldPath{"value", &component};
    FieldPath field{"", &component};
    const auto enter = [&](const Member& member) {
        field.name += (field.name.empty() ? "" : ".") + member.name;
        field.members.push_back(&member);
        field.shape = member.shape;
    };
    for (std::size_t start = 0; start < path.size();) {
        const std::string_view step = path.substr(start, path.find('.', start) - start);
        start += step.size() + 1;
        const std::size_t lane =
            step.size() == 1 ? lane_names.find(lower_case(step)) : std::string_view::npos;
        if (const Member* member = member_like(*field.shape, step)) {
            enter(*member);
        } else if (has_lanes(*field.shape) && field.lane < 0 && lane < field.shape->float_count) {
            field.lane = static_cast<int>(lane);
            field.name += '.' + lower_case(step);
        } else {
            return std::nullopt;
        }
    }
    while (const Member* value = field.shape->find_member("value")) enter(*value);
    return field;
}

PropertyWriter::PropertyWriter(CellReader::Resolve resolve)
    : cells_{[this, resolve = std::move(resolve)](std::string_view reference) {
          const auto index =
              reference.starts_with('@') ? parse_number<std::uint64_t>(reference.substr(1)) : std::nullopt;
          return index && *index < nodes_.size() ? nodes_[*index] : resolve(reference);
      }} {}

void PropertyWriter::set(const TypeInfo& type, const FieldPath& field, const CustomProperty& property,
                         void* component) {
    if (copy_if_held<std::string>(property, field, component) ||
        copy_if_held<double>(property, field, component) ||
        copy_if_held<std::int64_t>(property, field, component) ||
        copy_if_held<bool>(property, field, component) || copy_if_held<Node>(property, field, component) ||
        set_if_colour(type, field, property, component))
        return;
    if (!fits_a_cell(*field.shape) || is_transient(*field.shape)) throw Error("no file can set it");
    if (std::holds_alternative<Node>(property.value) && !is_handle(*field.shape))
        throw Error("it holds no node");
    if (property.is_list && field.shape->kind == Shape::Kind::string) throw Error("it holds no list");

    nodes_.clear();
    cells_.take_awaited();  // Those of a property that did not fit.
    cells_.read_field(field, text_of(property), component, [](const CellNumber& number) {
        if (number.may_be_thousands && number.separator == ',')
            throw Error("its comma may separate thousands");
    });
    for (const CellReader::AwaitedComponent& awaited : cells_.take_awaited()) awaited_.push_back(awaited);
}

void PropertyWriter::check_refs() {
    for (const CellReader::AwaitedComponent& awaited : std::exchange(awaited_, {})) awaited.require();
}

std::string PropertyWriter::text_of(const CustomProperty& property) {
    const SavedValue data = data_of(property, [&](Node node) {
        nodes_.push_back(node);
        return SavedValue{'@' + std::to_string(nodes_.size() - 1)};
    });
    return data.kind() == SavedValue::Kind::text ? data.as<std::string>() : scene_file::json_of(data);
}

SavedValue data_of(const CustomProperty& property, const std::function<SavedValue(Node)>& refer) {
    const auto convert = [&]<class Held>(const Held& value) -> SavedValue {
        if constexpr (std::is_same_v<Held, Node>) {
            return refer(value);
        } else if constexpr (std::is_same_v<Held, std::monostate>) {
            SavedValue whole = property.is_list ? SavedValue::list() : SavedValue::record();
            for (const CustomProperty& item : property.items)
                (property.is_list ? whole.items().emplace_back() : whole[item.name]) = data_of(item, refer);
            return whole;
        } else {
            return value;
        }
    };
    return std::visit(convert, property.value);
}

std::optional<glm::vec4> colour_in(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t bits = 0;
    const char* begin = text.data();
    const char* end = begin + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(begin, end, bits, 16).ptr != end)
        return std::nullopt;
    return glm::vec4{bits >> 16 & 255, bits >> 8 & 255, bits & 255, text.size() == 6 ? 255 : bits >> 24} /
           255.0F;
}

}  // namespace bough::detail
