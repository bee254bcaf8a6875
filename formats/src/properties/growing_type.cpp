#include "growing_type.hpp"

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/field_value.hpp>
#include <bough/scenegraph/type_definitions.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail {

namespace {

std::vector<FieldSpec> specs_of(const Shape& record) {
    std::vector<FieldSpec> fields;
    for (const Member& member : record.members) {
        const bool is_struct = member.shape->kind == Shape::Kind::record;
        fields.emplace_back(member.name, is_struct ? "" : member.shape->name.c_str());
        if (is_struct) fields.back().fields = specs_of(*member.shape);
    }
    return fields;
}

bool is_long_number(const CustomProperty::Value& value) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole != nullptr && std::abs(static_cast<double>(*whole)) >= 0x1p53;
}

CustomProperty property_at(const FieldPath& field, void* component) {
    const auto convert = []<class Held>(const Held& value) -> CustomProperty::Value {
        if constexpr (std::is_same_v<Held, std::monostate>)
            return Node{};
        else if constexpr (std::is_same_v<Held, float>)
            return double{value};
        else
            return value;
    };
    return {"", std::visit(convert, value_of(field, component))};
}

}  // namespace

GrowingType::GrowingType(std::string name, const TypeInfo* earlier, Node any_node)
    : name_{std::move(name)}, any_node_{any_node} {
    if (earlier == nullptr) return;
    earlier_ = earlier->share();
    fields_ = specs_of(*earlier->shape);
}

std::optional<std::string> GrowingType::make_room(const FlatProperty& flat, const std::string& field_type) {
    std::string path = flat.path.empty() ? "value" : flat.path;
    std::vector<FieldSpec>* fields = &fields_;
    for (std::size_t start = 0;;) {
        const std::string step = path.substr(start, path.find('.', start) - start);
        start += step.size() + 1;
        const bool is_last = start > path.size();
        auto field = std::ranges::find(*fields, step, &FieldSpec::name);
        if (field == fields->end()) field = fields->emplace(field, step, is_last ? field_type.c_str() : "");

        if (field->type.empty()) {
            fields = &field->fields;
            if (is_last) path += ".value";
        } else if (is_last) {
            return widen(*field, path, *flat.property, field_type) ? std::optional{path} : std::nullopt;
        } else {
            const bool is_vector = field->type.starts_with("vec") && start + 1 == path.size();
            const bool is_lane =
                is_vector && lane_names.find(path.back()) < std::stoul(field->type.substr(3));
            FieldSpec lane{"", "f32"};
            return is_lane && widen(lane, path, *flat.property, field_type) ? std::optional{path}
                                                                            : std::nullopt;
        }
    }
}

bool GrowingType::widen(FieldSpec& field, const std::string& path, const CustomProperty& property,
                        const std::string& wanted) {
    const bool holds_numbers = field.type.ends_with("32") || field.type.ends_with("64");
    if (!holds_numbers || !wanted.ends_with("64")) return field.type == wanted;

    const bool is_long = is_long_number(property.value);
    const auto* real = std::get_if<double>(&property.value);
    if (field.type == "f32" && real != nullptr && std::abs(*real) > std::numeric_limits<float>::max())
        return false;
    if (field.type.starts_with('f')) return !is_long;
    if (wanted == "f64" && has_long_number(path)) return false;
    if (is_long) paths_of_long_numbers_.insert(path);
    field.type = wanted;
    return true;
}

bool GrowingType::has_long_number(const std::string& path) {
    if (paths_of_long_numbers_.contains(path)) return true;
    const std::optional<FieldPath> field = earlier_ ? field_at(*earlier_->shape, path) : std::nullopt;
    const bool found =
        field && std::ranges::any_of(earlier_nodes(), [&](Node node) {
            return is_long_number(property_at(*field, find_component(node, *earlier_).data()).value);
        });
    if (found) paths_of_long_numbers_.insert(path);
    return found;
}

std::shared_ptr<const TypeInfo> GrowingType::type() const { return type_from_file(name_, fields_); }

const std::vector<Node>& GrowingType::earlier_nodes() {
    if (earlier_nodes_) return *earlier_nodes_;
    std::vector<Node>& nodes = earlier_nodes_.emplace();
    if (!earlier_) return nodes;
    const Node root = any_node_.scene().root();
    if (find_component(root, *earlier_)) nodes.push_back(root);
    for (const Node node : root.descendants()) {
        if (find_component(node, *earlier_)) nodes.push_back(node);
    }
    return nodes;
}

void GrowingType::replace_earlier(const TypeInfo& grown, PropertyWriter& writer) {
    any_node_.scene().registry().declare(grown, name_);
    if (!earlier_ || earlier_->key == grown.key) return;

    std::vector<std::pair<FieldPath, FieldPath>> fields;
    for (const FieldPath& leaf : FieldPath::find(*earlier_->shape, "").leaves())
        fields.emplace_back(leaf, FieldPath::find(*grown.shape, leaf.name));
    for (const Node node : earlier_nodes()) {
        const AnyRef old = find_component(node, *earlier_);
        const AnyRef fresh = build_component(node, grown, [&](void* value) {
            for (const auto& [from, to] : fields) writer.set(grown, to, property_at(from, old.data()), value);
        });
        if (old.has_id()) {
            const std::string id = old.id();
            old.set_id("replaced " + id);
            fresh.set_id(id);
            fresh.set_name(old.name());
        }
        old.remove();
    }
}

}  // namespace bough::detail
