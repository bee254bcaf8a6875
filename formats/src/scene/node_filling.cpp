#include "node_filling.hpp"

#include <bough/framework/detail/registry_access.hpp>
#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/edits.hpp>
#include <bough/scenegraph/detail/relation_table.hpp>

namespace bough::detail::scene_file {

const TypeInfo& loadable_type(const Registry& registry, std::string_view name) {
    const TypeInfo* type = RegistryAccess::type_named(registry, name);
    if (type == nullptr) throw Error(RegistryAccess::unknown_type(registry, "component", name));
    if (type->with_default == nullptr)
        throw Error("cannot load a " + type->name + ": it has no default constructor");
    return *type;
}

const RelationType& known_relation(const Registry& registry, std::string_view name) {
    const RelationType* type = RegistryAccess::relation_named(registry, name);
    if (type == nullptr) throw Error(RegistryAccess::unknown_type(registry, "relation", name));
    return *type;
}

ComponentHandle load_component(Node into, const TypeInfo& type,
                               const std::function<void(void* value)>& fill) {
    ComponentHandle added;
    const auto fill_and_add = [&](void* value) {
        fill(value);
        added = put_component(into, type, value);
    };
    type.with_default(std::cref(fill_and_add), type);
    return added;
}

void load_link(Node source, const RelationType& type, Node target) {
    const Slot from = NodeAccess::slot(source);
    const Slot to = NodeAccess::slot(target);
    RelationTable& links = relation_to_edit(NodeAccess::storage(source), type);
    const bool has_other =
        links.forward().count(from) > 0 || (type.symmetric && links.forward().count(to) > 0);
    if (type.exclusive && has_other && !links.forward().contains(from, to))
        throw Error(printable(type.name) + " is exclusive, so a node can have only one target");
    links.add(from, to);
}

}  // namespace bough::detail::scene_file
