#include <bough/scenegraph/any_ref.hpp>

#include <bough/framework/detail/registry_access.hpp>
#include <bough/scenegraph/detail/inventory.hpp>

#include "node_accept.hpp"

namespace bough {
namespace {

const detail::TypeInfo& registered_type(Node node, std::string_view name) {
    const Registry& registry = node.scene().registry();
    if (const detail::TypeInfo* type = detail::RegistryAccess::type_named(registry, name)) return *type;
    throw Error(detail::RegistryAccess::unknown_type(registry, "component", name));
}

}  // namespace

void AnyRef::accept(System& system) const {
    const detail::TypeKey key = checked().type_info().key;
    detail::accept_node(node(), system, nullptr,
                        [key](const detail::TypeInfo& type) { return type.key == key; });
}

const detail::ComponentHandle& AnyRef::checked() const {
    if (handle_.alive()) return handle_;
    throw Error(std::string{"cannot use this AnyRef: "} +
                (handle_.empty() ? "it is empty" : "its component has been removed or destroyed"));
}

AnyComponent AnyRef::open(bool for_writing) const {
    const detail::TypeInfo& type = checked().type_info();
    return {type, handle_.address(for_writing), handle_.type_name()};
}

AnyRef add_component(Node node, std::string_view type) {
    const detail::TypeInfo& info = registered_type(node, type);
    if (info.with_default == nullptr)
        throw Error("cannot add a " + info.name + " by name: it has no default constructor");
    AnyRef added;
    info.with_default([&](void* value) { added = AnyRef{detail::put_component(node, info, value)}; }, info);
    return added;
}

AnyRef get_component(Node node, std::string_view type) {
    const AnyRef found = try_get_component(node, type);
    if (!found) detail::ComponentHandle::throw_missing(node, registered_type(node, type));
    return found;
}

AnyRef try_get_component(Node node, std::string_view type) {
    return AnyRef{detail::ComponentHandle::find(node, registered_type(node, type))};
}

bool remove_component(Node node, std::string_view type) {
    return detail::remove_component(node, registered_type(node, type));
}

std::vector<AnyRef> components_of(Node node) {
    const detail::Inventory inventory{node};
    std::vector<AnyRef> components;
    for (const detail::Inventory::Item& item : inventory.of(node)) components.emplace_back(item.handle);
    return components;
}

}  // namespace bough
