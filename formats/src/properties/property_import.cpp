#include "property_import.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/formats/detail/table_import.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/type_definitions.hpp>
#include <bough/systems/builtins.hpp>

#include "../scene/node_filling.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail {

namespace {

bool suits_a_vector(const CustomProperty& item) {
    const auto* whole = std::get_if<std::int64_t>(&item.value);
    const auto* real = std::get_if<double>(&item.value);
    return (whole != nullptr || real != nullptr) &&
           std::abs(real != nullptr ? *real : static_cast<double>(*whole)) <= 0x1p24;
}

/// None unless it is true, false, 1 or 0.
std::optional<bool> truth_of(const CustomProperty& property) {
    if (const auto* truth = std::get_if<bool>(&property.value)) return *truth;
    const auto* whole = std::get_if<std::int64_t>(&property.value);
    if (whole != nullptr && (*whole == 0 || *whole == 1)) return *whole == 1;
    const auto* text = std::get_if<std::string>(&property.value);
    return text != nullptr ? truth_in(*text) : std::nullopt;
}

int depth_of(const CustomProperty& property) {
    int below = 0;
    for (const CustomProperty& item : property.items) below = std::max(below, 1 + depth_of(item));
    return below;
}

/// Makes a struct of each step of a dotted name, of so many at most.
CustomProperty& place_for(std::vector<CustomProperty>& properties, std::string_view name, int levels) {
    const auto named = [&](std::string_view step) -> CustomProperty& {
        const auto found = std::ranges::find(properties, step, &CustomProperty::name);
        return found != properties.end() ? *found
                                         : properties.emplace_back(CustomProperty{std::string{step}});
    };
    const std::size_t dot = name.find('.');
    if (dot == name.npos || levels <= 0 || named(name.substr(0, dot)).is_list) return named(name);
    return place_for(named(name.substr(0, dot)).items, name.substr(dot + 1), levels - 1);
}

/// Adds the component if need be.
void edit_component(Node node, const TypeInfo& type, const std::function<void(void*)>& edit) {
    const AnyRef component = find_component(node, type);
    if (!component) return void(build_component(node, type, edit));
    edit(component.data());
    component.mark_written();
}

}  // namespace

bool answers_to_any_case(const TypeInfo& type, bool built_in_too) {
    static const std::vector<const TypeInfo*> built_in = [] {
        Registry registry;
        register_builtins(registry);
        return registry.types();
    }();
    return !type.is_from_file &&
           (built_in_too || std::ranges::count(built_in, type.key, &TypeInfo::key) == 0);
}

PropertyImport::PropertyImport(std::string file_name, Node under, const LoadOptions& options,
                               PropertyRules rules)
    : file_name_{std::move(file_name)},
      under_{under},
      options_{options},
      rules_{std::move(rules)},
      writer_{rules_.resolve} {}

void PropertyImport::add(Node node, std::vector<CustomProperty> properties, std::string class_name) {
    if (!properties.empty() || !class_name.empty())
        owners_.push_back({node, std::move(properties), std::move(class_name)});
}

void PropertyImport::fill_known_types() {
    if (owners_.empty()) return;
    types_ = under_.scene().registry();
    register_builtins(types_);
    // A designer's `sprite` is no bough::Sprite, unless the program has that.
    for (const Registry::Entry& entry : types_.type_entries()) types_.withdraw(entry.name);

    for (const Owner& owner : owners_) {
        if (!owner.class_name.empty()) fill_class(owner);
        const std::vector<FlatProperty> flat = flatten(owner.properties);
        for (const FlatProperty& property : flat) place(owner.node, property, flat);
        if (options_.complete_entities) scene_file::complete_entity(owner.node);
    }
    try {
        writer_.check_refs();
    } catch (const Error& error) {
        throw Error(file_name_ + ": a property refers to a component: " + error.what());
    }
}

void PropertyImport::fill_class(const Owner& owner) {
    const TypeInfo* type = types_.find_type(owner.class_name);
    if (type == nullptr || type->shape->kind != Shape::Kind::record || is_transient(*type->shape)) return;
    const auto says_no = [&](const CustomProperty& property) {
        return lower_case(property.name) == lower_case(owner.class_name) && truth_of(property) == false;
    };
    const bool is_a_plain_property = type->is_from_file && type->shape->find_member("value") != nullptr;
    if (is_a_plain_property ||
        (type->shape->members.empty() && std::ranges::any_of(owner.properties, says_no)))
        return;

    const auto attempt = [&](const std::string& name, const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            warn_once(name, in_quotes(name) + " of " + in_quotes(to_string(owner.node)) +
                                " is not set: " + error.what());
        }
    };
    attempt(owner.class_name, [&] { edit_component(owner.node, *type, [](void* /*value*/) {}); });
    for (const FlatProperty& own : flatten(owner.properties)) {
        const FlatProperty member{owner.class_name + '.' + own.name, *own.property};
        if (field_at(*type->shape, member.path))
            attempt(member.name, [&] { fill(owner.node, *type, member, true); });
    }
}

const TypeInfo* PropertyImport::known_type(const std::string& name) {
    const auto [known, is_new] = known_types_.try_emplace(name);
    if (!is_new) return known->second;
    const TypeInfo* exact = types_.find_type(name);
    if (exact != nullptr && !exact->is_from_file) return known->second = exact;
    for (const TypeInfo* type : types_.types()) {
        const std::string& other = types_.name_of(*type);
        if (other.size() == name.size() && lower_case(other) == lower_case(name) &&
            answers_to_any_case(*type, rules_.is_eager_for_built_ins))
            return known->second = type;
    }
    return nullptr;
}

void PropertyImport::place(Node node, const FlatProperty& flat, const std::vector<FlatProperty>& siblings) {
    const RelationType* relation = types_.find_relation(flat.type_name);
    const TypeInfo* type = known_type(flat.type_name);
    const bool is_exact = relation != nullptr || (type != nullptr && types_.name_of(*type) == flat.type_name);
    // Of `a` beside `A`, only the one that is spelled so is the type.
    if (type != nullptr && !is_exact &&
        std::ranges::count(siblings, types_.name_of(*type), &FlatProperty::type_name) > 0)
        type = nullptr;
    try {
        if (relation != nullptr) return link(node, *relation, flat);
        if (type != nullptr) return fill(node, *type, flat, is_exact);
    } catch (const Error& error) {
        if (is_exact) return keep_aside(node, flat, error.what());
    }
    if (flat.property->is_list && field_type_for(*flat.property).empty()) return keep_aside(node, flat, "");
    waiting_[flat.type_name].push_back({node, flat});
}

void PropertyImport::fill(Node node, const TypeInfo& type, const FlatProperty& flat, bool is_exact) {
    if (is_transient(*type.shape)) throw Error("no file can set a " + type.name);
    const std::optional<FieldPath> field = field_at(*type.shape, flat.path);
    if (!field) throw Error(types_.name_of(type) + " has no field " + in_quotes(flat.path));

    if (flat.is_struct() || (field->shape->kind == Shape::Kind::record && !field->shape->is_positional)) {
        const bool may_mark =
            flat.path.empty() && (type.shape->members.empty() ||
                                  (is_exact && answers_to_any_case(type, rules_.is_eager_for_built_ins)));
        const std::optional<bool> is_there = flat.is_struct() ? true
                                             : may_mark       ? truth_of(*flat.property)
                                                              : std::nullopt;
        if (!is_there) throw Error(field->shape->name + " is a struct");
        if (*is_there) edit_component(node, type, [](void* /*value*/) {});
        return;
    }
    const auto set = [&](void* value) { writer_.set(type, *field, *flat.property, value); };
    // A list may go wrong halfway.
    if (flat.property->is_list && type.with_default != nullptr) type.with_default(std::cref(set), type);
    edit_component(node, type, set);
}

void PropertyImport::link(Node node, const RelationType& relation, const FlatProperty& flat) {
    const std::span targets =
        flat.property->is_list ? std::span{flat.property->items} : std::span{flat.property, 1};
    const auto is_node = [](const CustomProperty& target) {
        return std::holds_alternative<Node>(target.value);
    };
    if (!flat.path.empty() || !std::ranges::all_of(targets, is_node))
        throw Error("that is a relation, which needs nodes");
    for (const CustomProperty& target : targets) {
        if (const Node other = std::get<Node>(target.value)) scene_file::load_link(node, relation, other);
    }
}

void PropertyImport::fill_new_types() {
    std::vector<std::pair<GrowingType, std::shared_ptr<const TypeInfo>>> planned;
    for (auto& [name, waiting] : waiting_) {
        GrowingType growing{name, types_.find_type(name), under_};
        std::shared_ptr<const TypeInfo> type = plan(growing, waiting);
        planned.emplace_back(std::move(growing), std::move(type));
    }
    auto next = planned.begin();
    for (const auto& [name, waiting] : waiting_) {
        auto& [growing, type] = *next++;
        if (waiting.empty()) continue;
        growing.replace_earlier(*type, writer_);
        std::map<std::string, FieldPath> fields;
        for (const Waiting& each : waiting) {
            auto field = fields.find(each.path);
            if (field == fields.end())
                field = fields.emplace(each.path, FieldPath::find(*type->shape, each.path)).first;
            edit_component(each.node, *type, [&, &grown = *type](void* value) {
                if (!each.path.empty()) writer_.set(grown, field->second, *each.flat.property, value);
            });
        }
    }
}

void PropertyImport::give_fields(GrowingType& growing, std::vector<Waiting>& waiting) {
    // The longer names first, so that `a.b` beside `a.b.c` becomes `a.b.value`.
    const auto dots_of = [](const Waiting& each) {
        return std::min<std::ptrdiff_t>(std::ranges::count(each.flat.path, '.'), deepest_property + 1);
    };
    std::ptrdiff_t most_dots = 0;
    for (const Waiting& each : waiting) most_dots = std::max(most_dots, dots_of(each));

    std::set<std::string> paths;
    boost::unordered_flat_set<std::pair<columnar::Slot, const std::string*>> taken;
    const auto cause_to_refuse = [&](Waiting& each) -> std::string {
        if (each.flat.type_name == child_of || dots_of(each) > deepest_property)
            return "no component can have that name";
        if (fields_ >= options_.limits.columns &&
            !paths.contains(each.flat.path.empty() ? "value" : each.flat.path))
            return "the file has " + options_.limits.exceeded(&Limits::columns, "different properties");
        const auto path =
            each.flat.is_struct() ? "" : growing.make_room(each.flat, field_type_for(*each.flat.property));
        if (!path) return "others of that name hold another kind of value";
        const auto [known, is_new] = paths.insert(each.path = *path);
        fields_ += static_cast<std::size_t>(is_new);
        return taken.emplace(slot_of(each.node), &*known).second
                   ? ""
                   : "another of its properties has taken that field";
    };
    for (std::ptrdiff_t dots = most_dots; dots >= 0; --dots) {
        for (Waiting& each : waiting) {
            if (dots_of(each) != dots) continue;
            if (const std::string cause = cause_to_refuse(each); !cause.empty())
                keep_aside(std::exchange(each.node, {}), each.flat, cause);
        }
    }
    std::erase_if(waiting, [](const Waiting& each) { return !each.node; });
}

std::shared_ptr<const TypeInfo> PropertyImport::plan(GrowingType& growing, std::vector<Waiting>& waiting) {
    give_fields(growing, waiting);
    if (waiting.empty()) return nullptr;

    std::shared_ptr<const TypeInfo> type = growing.type();
    for (std::size_t i = 0; i < waiting.size(); ++i)
        bytes_ += i == 0 || waiting[i].node != waiting[i - 1].node ? static_cast<double>(type->stride) : 0;
    if (bytes_ > static_cast<double>(options_.limits.decoded_bytes))
        refuse_decoded_size(file_name_, options_.limits);
    return type;
}

std::string PropertyImport::field_type_for(const CustomProperty& property) const {
    constexpr std::array types{"", "bool", "i64", "f64", "string", "node"};
    const std::size_t count = property.items.size();
    const bool is_vector = rules_.short_lists_are_vectors && count >= 2 && count <= 4 &&
                           std::ranges::all_of(property.items, suits_a_vector);
    return is_vector ? "vec" + std::to_string(count) : types.at(property.value.index());
}

void PropertyImport::keep_aside(Node node, const FlatProperty& flat, const std::string& cause) {
    const auto aside =
        node.has<CustomProperties>() ? node.get<CustomProperties>() : node.add<CustomProperties>();
    CustomProperty& kept = place_for(aside->list, flat.name, deepest_property - depth_of(*flat.property));
    kept.value = flat.property->value;
    kept.is_list = flat.property->is_list;
    if (kept.is_list) kept.items = flat.property->items;
    if (cause.empty() || warned_of_.contains(flat.name)) return;
    warn_once(flat.name, "the property " + in_quotes(flat.name) + " of " + in_quotes(to_string(node)) +
                             " is kept in its CustomProperties: " + cause);
}

void PropertyImport::warn_once(const std::string& property, const std::string& message) {
    constexpr std::size_t most_named = 20;
    if (warned_of_.size() > most_named || !warned_of_.insert(property).second) return;
    warn(options_,
         file_name_ + ": " + (warned_of_.size() > most_named ? "more properties fit no field" : message));
}

}  // namespace bough::detail
