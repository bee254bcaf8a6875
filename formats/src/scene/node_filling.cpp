#include "node_filling.hpp"

#include <bough/framework/registry.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/relations.hpp>

namespace bough::detail::scene_file {

const TypeInfo& loadable_type(const Registry& registry, std::string_view name) {
    const TypeInfo* type = registry.find_type(name);
    if (type == nullptr) throw Error(registry.unknown_name("component", name));
    if (type->with_default == nullptr)
        throw Error("cannot load a " + type->name + ": it has no default constructor");
    return *type;
}

const RelationType& known_relation(const Registry& registry, std::string_view name) {
    const RelationType* type = registry.find_relation(name);
    if (type == nullptr) throw Error(registry.unknown_name("relation", name));
    return *type;
}

void load_link(Node source, const RelationType& type, Node target) {
    if (type.exclusive && !related(source, type.name, target)) {
        if (!targets(source, type.name).empty() || (type.symmetric && !targets(target, type.name).empty()))
            throw Error(printable(type.name) + " is exclusive, so a node can have only one target");
    }
    // A symmetric link is there already if its other end came first, but this end's list gives the order.
    type.symmetric ? relate_last(source, type.name, target) : relate(source, type.name, target);
}

}  // namespace bough::detail::scene_file
