#include <bough/scenegraph/any_ref.hpp>

#include <bough/framework/registry.hpp>

#include "../traversal/node_accept.hpp"

#include <algorithm>

namespace bough {
namespace {

const reflection::TypeInfo& registered_type(Node node, std::string_view name) {
    const Registry& registry = node.scene().registry();
    if (const reflection::TypeInfo* type = registry.find_type(name)) return *type;
    throw Error(registry.unknown_name("component", name));
}

}  // namespace

void AnyRef::accept(System& system) const {
    const reflection::TypeKey key = type_info().key;
    detail::accept_node(node(), system, nullptr,
                        [key](const reflection::TypeInfo& type) { return type.key == key; });
}

void AnyRef::remove() const { detail::remove_component(node(), type_info()); }

void AnyRef::refuse() const {
    throw Error(std::string{"cannot use this AnyRef: "} +
                (handle_.empty() ? "it is empty" : "its component has been removed or destroyed"));
}

AnyComponent AnyRef::open(bool for_writing) const {
    return {type_info(), handle_.address(for_writing), type()};
}

AnyRef add_component(Node node, std::string_view type) {
    return reflection::build_component(node, registered_type(node, type), [](void* /*value*/) {});
}

AnyRef get_component(Node node, std::string_view type) {
    const AnyRef found = try_get_component(node, type);
    if (!found) detail::refuse_missing_component(node, registered_type(node, type));
    return found;
}

AnyRef try_get_component(Node node, std::string_view type) {
    return reflection::find_component(node, registered_type(node, type));
}

bool remove_component(Node node, std::string_view type) {
    return detail::remove_component(node, registered_type(node, type));
}

std::vector<AnyRef> components_of(Node node) {
    const detail::Storage& storage = detail::NodeAccess::storage(node);
    const detail::Row row = detail::NodeAccess::row(node);
    std::vector<AnyRef> components;
    for (detail::Column* column : storage.columns.around(row)) {
        if (!column->contains(row)) continue;
        const auto name = [&](const AnyRef& other) -> const std::string& {
            return storage.registry.name_of(other.type_info());
        };
        const AnyRef component{detail::ComponentHandle{node, *column}};
        components.insert(std::ranges::upper_bound(components, name(component), {}, name), component);
    }
    return components;
}

AnyRef reflection::find_component(Node node, const TypeInfo& type) {
    return AnyRef{detail::ComponentHandle::find(node, type)};
}

AnyRef reflection::insert_component(Node node, const TypeInfo& type, void* value) {
    return AnyRef{detail::put_component(node, type, value)};
}

// A ComponentHandle is a Ref's only member.

AnyRef reflection::get_ref(const void* ref) {
    return AnyRef{*static_cast<const detail::ComponentHandle*>(ref)};
}

void reflection::set_ref(void* ref, Node node, const TypeInfo& type) {
    using detail::ComponentHandle;
    *static_cast<ComponentHandle*>(ref) =
        node ? ComponentHandle{node, detail::NodeAccess::storage(node).column(type)} : ComponentHandle{};
}

AnyRef reflection::build_component(Node node, const TypeInfo& type, const std::function<void(void*)>& fill) {
    if (type.with_default == nullptr)
        throw Error("cannot add a " + type.name + " by name: it has no default constructor");
    const std::shared_ptr<const TypeInfo> kept = type.share();  // `fill` may take it out of the registry.
    AnyRef added;
    const auto fill_and_add = [&](void* value) {
        fill(value);
        added = insert_component(node, type, value);
    };
    type.with_default(std::cref(fill_and_add), type);
    return added;
}

}  // namespace bough
