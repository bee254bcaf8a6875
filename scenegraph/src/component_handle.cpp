#include <bough/scenegraph/detail/component_handle.hpp>

#include <bough/framework/detail/text.hpp>

#include "ids.hpp"
#include "ledgers.hpp"

namespace bough::detail {
namespace {

Identities& identities_of(Node node) { return NodeAccess::storage(node).ledgers->identities; }

}  // namespace

std::string ComponentHandle::name() const {
    return identities_of(node_).name_of({NodeAccess::slot(node_), column_});
}

void ComponentHandle::set_name(std::string_view name) const {
    require_utf8(name, "a name");
    id();  // The registry lists a component by its ID.
    identities_of(node_).set_name({NodeAccess::slot(node_), column_}, std::string{name});
}

std::string ComponentHandle::type_name() const {
    return RegistryAccess::name_of(NodeAccess::storage(node_).registry, column_->type());
}

std::string ComponentHandle::id() const {
    column_->has_records = true;
    identities_of(node_).ensure_id({NodeAccess::slot(node_), column_});
    return id_if_any();
}

std::string ComponentHandle::id_if_any() const {
    return column_->has_records ? identities_of(node_).id_of({NodeAccess::slot(node_), column_}) : "";
}

void ComponentHandle::set_id(std::string_view id) const {
    column_->has_records = true;
    assign_id(NodeAccess::storage(node_), {NodeAccess::slot(node_), column_}, id);
}

std::uint64_t ComponentHandle::removals(Node node, const SceneColumn& column) {
    return identities_of(node).removals({NodeAccess::slot(node), &column});
}

void ComponentHandle::throw_missing(Node node, const TypeInfo& type) {
    const std::string& name = RegistryAccess::name_of(NodeAccess::storage(node).registry, type);
    throw Error("cannot get " + name + " from " + in_quotes(to_string(node)) +
                ": it has none; add one, or use try_get");
}

void ComponentHandle::throw_dead(Node node, bool had_target, const TypeInfo& type) {
    const std::string start = "cannot use this Ref<" + type.name + ">: ";
    if (!had_target) throw Error(start + "it is empty");
    if (!node) throw Error(start + "its node or its scene has been destroyed");
    throw Error(start + "the component was removed from " + in_quotes(to_string(node)));
}

}  // namespace bough::detail
