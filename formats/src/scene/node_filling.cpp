#include "node_filling.hpp"

#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/columnar/relation_table.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/scenegraph/relations.hpp>

#include <algorithm>

namespace bough::detail::scene_file {
namespace {

const TypeInfo* formerly_called(const Registry& registry, std::string_view name) {
    const TypeInfo* found = nullptr;
    for (const TypeInfo* type : registry.types()) {
        if (std::ranges::count(type->shape->former_names, name) == 0) continue;
        if (found != nullptr) {
            throw Error("the type name " + in_quotes(name) + " is ambiguous: it is a former name of both " +
                        registry.name_of(*found) + " and " + registry.name_of(*type));
        }
        found = type;
    }
    return found;
}

}  // namespace

const TypeInfo* type_called(const Registry& registry, std::string_view name) {
    const TypeInfo* type = registry.find_type(name);
    return type != nullptr ? type : formerly_called(registry, name);
}

const TypeInfo& loadable_type(const Registry& registry, std::string_view name) {
    const TypeInfo* type = type_called(registry, name);
    if (type == nullptr) throw Error(registry.unknown_name("component", name));
    if (type->with_default == nullptr && !is_transient(*type->shape))
        throw Error("cannot load a " + type->name + ": it has no default constructor");
    return *type;
}

const RelationType& known_relation(const Registry& registry, std::string_view name) {
    const RelationType* type = registry.find_relation(name);
    if (type == nullptr) throw Error(registry.unknown_name("relation", name));
    return *type;
}

void complete_entity(Node node) {
    for (const AnyRef& flag : components_of(node)) {
        for (const auto type_of_part : flag.type_info().class_components) {
            if (!find_component(node, type_of_part()))
                build_component(node, type_of_part(), [](void* /*value*/) {});
        }
    }
}

void load_link(Node source, const RelationType& type, Node target) {
    if (type.exclusive) {
        const auto table = relation_snapshot(source.scene(), type.name);
        const Adjacency& links = table->forward();
        const bool has_other =
            links.count(slot_of(source)) > 0 || (type.symmetric && links.count(slot_of(target)) > 0);
        if (has_other && !links.contains(slot_of(source), slot_of(target)))
            throw Error(printable(type.name) + " is exclusive, so a node can have only one target");
    }
    build_link(source, type, target);
}

}  // namespace bough::detail::scene_file
