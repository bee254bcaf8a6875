#include "contents_reader.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/systems/builtins.hpp>

#include "../json/faults.hpp"
#include "declarations.hpp"
#include "format.hpp"
#include "node_filling.hpp"

#include <algorithm>

namespace bough::detail::scene_file {
namespace {

constexpr std::string_view stays = " (it is kept as it is)";

json::Value of_known_version(json::Value file) {
    const std::optional<json::Value> given = file.find("bough");
    if (!given) file.fail(R"(the format's version is missing; a scene file starts with {"bough": 1)");
    if (!given->is(json::Kind::number)) given->fail_expecting("the format's version, 1");
    if (const auto number = given->natural(~std::uint32_t{0}); number != version) {
        given->fail("the file is of format version " + std::to_string(number) +
                    ", and this bough reads version " + std::to_string(version));
    }
    return file;
}

std::optional<json::Value> part_of(json::Value object, std::string_view key) {
    const std::optional<json::Value> value = object.is(json::Kind::object) ? object.find(key) : std::nullopt;
    return value && !value->is(json::Kind::null) ? value : std::nullopt;
}

std::vector<json::Member> members_at(json::Value object, std::string_view key) {
    const std::optional<json::Value> value = part_of(object, key);
    return value ? value->members() : std::vector<json::Member>{};
}

std::string_view text_at(json::Value object, std::string_view key) {
    const std::optional<json::Value> text = part_of(object, key);
    return text ? text->string() : "";
}

}  // namespace

ContentsReader::ContentsReader(json::Value file, Node under, SubtreeBuilder& builder,
                               const LoadOptions& options, FieldReader::Resolve resolve)
    : file_{of_known_version(file)},
      options_{options},
      under_{under},
      builder_{builder},
      registry_{under.scene().registry()},
      resolve_{std::move(resolve)},
      fields_{resolve_, file.find("shared")} {
    register_builtins(registry_);
    if (const auto types = part_of(file, "types")) read_declarations(*types, registry_, under, options);
    if (!options.lenient) return;
    unrecognized_.emplace(resolve_, file.find("shared"));
    fields_.on_unknown_field = std::bind_front(&ContentsReader::note_unknown_field, this);
}

void ContentsReader::reserve_ids(json::Value node, const std::function<bool(std::string_view)>& is_taken) {
    const auto announce = [&](json::Value id) { at_value(id, [&] { builder_.reserve_id(id.string()); }); };
    if (!text_at(node, "id").empty()) announce(node.at("id"));
    if (unrecognized_) unrecognized_->note_node_id(text_at(node, "id"));
    for (const json::Member& component : members_at(node, "components")) {
        const std::string_view id = text_at(component.value, id_key);
        if (id.empty()) continue;
        announce(component.value.at(id_key));
        if (is_taken(id) || !component_ids_.insert(id).second)
            component.value.at(id_key).fail("duplicate id " + in_quotes(id));
    }
}

Node ContentsReader::place_root() {
    const std::optional<json::Value> root = part_of(file_, "root");
    if (!root) return {};
    // Bounds alone, which any run leaves on the root, describe the file's scene and not a larger one.
    const std::vector<json::Member> components = members_at(*root, "components");
    const bool only_bounds = components.size() == 1 && components[0].key.string() == "Bounds" &&
                             text_at(*root, "name").empty() && !part_of(*root, "relations");
    return only_bounds && !builder_.under_is_empty()
               ? Node{}
               : builder_.stand_in_for_root(text_at(*root, "name"), text_at(*root, "id"));
}

void ContentsReader::read(json::Value node, Node into) {
    types_on_node_.clear();
    for (const json::Member& component : members_at(node, "components")) read_component(component, into);
    if (!unknown_on_node_.parts.empty()) into.add(std::exchange(unknown_on_node_, {}));
    if (options_.complete_entities) at_value(node, [&] { complete_entity(into); });
    for (const json::Member& relation : members_at(node, "relations")) read_relation(relation, into);
}

void ContentsReader::finish() {
    for (const auto& awaited : fields_.take_awaited())
        at_value(awaited.second, [&] { awaited.first.require(); });
    under_.scene().registry().declare_all(registry_);
}

void ContentsReader::read_component(const json::Member& component, Node into) {
    const std::string_view name = component.key.string();
    if (unrecognized_ && at_value(component.key, [&] { return type_called(registry_, name); }) == nullptr) {
        if (warned_of_.insert("component " + std::string{name}).second)
            warn(options_,
                 file_.file_name() + ": " + registry_.unknown_name("component", name) + std::string{stays});
        unknown_on_node_.parts.push_back(unrecognized_->read({std::string{name}}, component.value));
        return;
    }
    const TypeInfo* type = at_value(component.key, [&] { return &loadable_type(registry_, name); });
    if (is_transient(*type->shape)) return;
    if (std::ranges::count(types_on_node_, type) > 0)
        component.key.fail("the node has its " + registry_.name_of(*type) +
                           " twice, once under a former name");
    types_on_node_.push_back(type);
    const auto fill = [&](void* value) { fields_.read(component.value, *type->shape, value); };
    build_component(into, *type, std::cref(fill));
    SubtreeBuilder::label(into, *type, text_at(component.value, name_key), text_at(component.value, id_key));
}

void ContentsReader::note_unknown_field(const std::vector<std::string>& path, const json::Member& field,
                                        const Shape& owner) {
    if (warned_of_.insert("field " + owner.name + '.' + std::string{field.key.string()}).second) {
        warn(options_,
             file_.file_name() + ": " + unknown_member(owner, field.key.string()) +
                 (path.empty() ? " (it is in shared data, so it is left out)" : std::string{stays}));
    }
    if (path.empty() || !unrecognized_) return;
    std::vector whole_path{registry_.name_of(*types_on_node_.back())};
    whole_path.insert(whole_path.end(), path.begin(), path.end());
    unknown_on_node_.parts.push_back(unrecognized_->read(std::move(whole_path), field.value));
}

void ContentsReader::read_relation(const json::Member& relation, Node source) {
    const RelationType* type =
        at_value(relation.key, [&] { return &known_relation(registry_, relation.key.string()); });
    for (const json::Value reference :
         relation.value.is(json::Kind::string) ? std::vector{relation.value} : relation.value.elements())
        at_value(reference, [&] { load_link(source, *type, resolve_(reference)); });
}

}  // namespace bough::detail::scene_file
