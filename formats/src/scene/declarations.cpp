#include "declarations.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/columnar/relation_table.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/type_definitions.hpp>

#include "../json/faults.hpp"
#include "format.hpp"

#include <map>
#include <variant>

namespace bough::detail::scene_file {
namespace {

std::vector<FieldSpec> read_fields(json::Value object, int depth) {
    if (depth > max_field_depth) object.fail("the struct is nested too deeply");
    std::vector<FieldSpec> fields;
    for (const json::Member& member : object.members()) {
        at_value(member.key, [&] { require_field_name(member.key.string()); });
        FieldSpec& field = fields.emplace_back(std::string{member.key.string()}, "");
        if (member.value.is(json::Kind::object)) {
            field.fields = read_fields(member.value, depth + 1);
            continue;
        }
        if (!member.value.is(json::Kind::string))
            member.value.fail_expecting(R"(a field's type, such as "f32", or a struct)");
        field.type = member.value.string();
        at_value(member.value, [&] { require_field_type(field.type); });
    }
    return fields;
}

RelationType read_relation(const json::Member& declaration) {
    const std::string_view text = declaration.value.string();
    const RelationType type{std::string{declaration.key.string()}, text.find("exclusive") != text.npos,
                            text.find("symmetric") != text.npos};
    if (text == type.text() || text == "symmetric exclusive relation") return type;
    declaration.value.fail_expecting(
        R"(an object of fields, or "relation" after "exclusive", "symmetric", both or neither)");
}

bool can_hold(const Shape& wide, const Shape& narrow) {
    if (wide.kind != Shape::Kind::record || narrow.kind != Shape::Kind::record)
        return wide.kind == narrow.kind ? wide.name == narrow.name
                                        : wide.name == "f64" && narrow.name == "i64";
    return std::ranges::all_of(narrow.members, [&](const Member& member) {
        const Member* own = wide.find_member(member.name);
        return own != nullptr && can_hold(*own->shape, *member.shape);
    });
}

/// Throws if what has that name now cannot give it up.
void make_way(std::string_view name, const Registry& registry, Node node, const LoadOptions& options) {
    const TypeInfo* type = registry.find_type(name);
    const bool has_components = type != nullptr && SceneView{node}.any_column(*type).size() > 0;
    if (has_components || relation_snapshot(node.scene(), name)->size() > 0)
        throw Error("the scene already uses a different " + printable(name));
    if (type != nullptr && !type->is_runtime)
        warn(options, "the file's " + printable(name) +
                          " is not the program's type of that name, so systems will not know it");
}

void read_declaration(const json::Member& declaration, Registry& registry, Node node,
                      const LoadOptions& options) {
    const std::string_view name = declaration.key.string();
    require_type_name(name);
    if (declaration.value.is(json::Kind::string)) {
        const RelationType type = read_relation(declaration);
        const RelationType* known = registry.find_relation(name);
        if (known != nullptr && (known->has_options_of(type) || type.text() == "relation")) return;
        if (known != nullptr) declaration.value.fail("the scene has it as " + in_quotes(known->text()));
        return declare_relation(type, registry, node, options);
    }
    declare_component(name, read_fields(declaration.value, 0), registry, node, options);
}

/// A scripted type's field is declared as the nearest type that reads what it is saved as.
const Shape& as_declared(const Shape& shape) {
    if (shape.kind == Shape::Kind::converted && shape.element().kind == Shape::Kind::string)
        return shape.element();
    if (!shape.enumerators.empty()) return shape_of<std::string>();
    const bool is_narrow =
        shape.kind == Shape::Kind::integer && shape.bytes < 8 && !is_field_type(shape.name);
    return is_narrow ? shape_of<std::int64_t>() : shape;
}

/// Only a scripted type may have other fields than a declaration can name.
bool can_declare(const Shape& shape) {
    if (is_transient(shape)) return true;
    if (shape.kind != Shape::Kind::record) return is_field_type(as_declared(shape).name);
    return !shape.is_positional && std::ranges::all_of(shape.members, [](const Member& member) {
        return can_declare(*member.shape);
    });
}

std::vector<const TypeInfo*> types_to_declare(const Registry& registry) {
    std::vector<const TypeInfo*> types = registry.declared_types();
    std::erase_if(types,
                  [](const TypeInfo* type) { return type->is_scripted && !can_declare(*type->shape); });
    return types;
}

void write_field_type(json::Writer& json, const Shape& shape) {
    if (shape.kind != Shape::Kind::record) return json.value(as_declared(shape).name);
    json.object([&] {
        for (const Member& member : shape.members) {
            if (!is_transient(*member.shape)) write_field_type(json.key(member.name), *member.shape);
        }
    });
}

}  // namespace

const TypeInfo& declare_component(std::string_view name, const std::vector<FieldSpec>& fields,
                                  Registry& registry, Node node, const LoadOptions& options) {
    const std::shared_ptr<const TypeInfo> wanted = type_from_file(name, fields);
    registry.withdraw(name);
    const TypeInfo* known = registry.find_type(name);
    if (known != nullptr && known->is_scripted) return *known;
    const bool is_known = known != nullptr && has_same_fields(*known->shape, *wanted->shape);
    // It may have grown since the file was saved.
    if (known != nullptr && known->is_from_file && SceneView{node}.any_column(*known).size() > 0 &&
        can_hold(*known->shape, *wanted->shape))
        return *known;
    if (!is_known) make_way(name, registry, node, options);
    registry.declare(is_known ? *known : *wanted, name);
    return *registry.find_type(name);
}

void declare_relation(const RelationType& type, Registry& registry, Node node, const LoadOptions& options) {
    require_type_name(type.name);
    registry.withdraw(type.name);
    make_way(type.name, registry, node, options);
    registry.declare(type);
}

void read_declarations(json::Value types, Registry& registry, Node node, const LoadOptions& options) {
    for (const json::Member& declaration : types.members())
        at_value(declaration.key, [&] { read_declaration(declaration, registry, node, options); });
}

bool has_declarations(const Registry& registry) {
    return !types_to_declare(registry).empty() || !registry.relations().empty();
}

void write_declarations(json::Writer& json, const Registry& registry) {
    std::map<std::string, std::variant<const Shape*, std::string>> by_name;
    for (const TypeInfo* type : types_to_declare(registry)) by_name[registry.name_of(*type)] = type->shape;
    for (const RelationType& relation : registry.relations()) by_name[relation.name] = relation.text();

    json.object([&] {
        for (const auto& [name, declaration] : by_name) {
            json.new_line().key(name);
            const auto* fields = std::get_if<const Shape*>(&declaration);
            fields != nullptr ? write_field_type(json, **fields)
                              : json.value(std::get<std::string>(declaration));
        }
        json.new_line();
    });
}

}  // namespace bough::detail::scene_file
