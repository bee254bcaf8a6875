// The names and IDs of nodes and components.
#include <bough/scenegraph/detail/naming/labels.hpp>

#include <bough/framework/text.hpp>
#include <bough/scenegraph/detail/changes/feed.hpp>

#include "naming.hpp"

namespace bough {
namespace detail {
namespace {

Holder holder_for(const ComponentHandle& component) {
    return {NodeAccess::slot(component.node()), &component.column()};
}

std::string describe_holder(const Storage& storage, Holder holder) {
    std::string node = in_quotes(to_string(NodeAccess::make(storage, holder.slot)));
    if (holder.column == nullptr) return node;
    return "the " + storage.registry.name_of(holder.column->type()) + " of " + node;
}

void record_renaming(Storage& storage, Holder holder) {
    auto& feed = storage.state<ChangeFeed>();
    if (!feed.wants(EditKind::renamed)) return;
    feed.record({.kind = EditKind::renamed,
                 .node = NodeAccess::make(storage, holder.slot),
                 .type = holder.column != nullptr ? &holder.column->type() : nullptr});
}

/// Throws if the ID is unfit, or another's.
void assign_id(Storage& storage, Holder holder, std::string_view id) {
    Identities::require_valid(id);
    Identities& identities = storage.state<Naming>().identities;
    const std::optional<Holder> other = identities.holder_of(id);
    if (other == holder) return;
    if (other) {
        throw Error("cannot give " + describe_holder(storage, holder) + " the ID " + in_quotes(id) +
                    ": that would duplicate the ID of " + describe_holder(storage, *other));
    }
    identities.set_id(holder, id);
    record_renaming(storage, holder);
}

}  // namespace

void release_label(Storage& storage, Holder holder) {
    storage.state<Naming>().identities.release(holder);
    record_renaming(storage, holder);
}

const std::string& type_name_of(const ComponentHandle& component) {
    return NodeAccess::storage(component.node()).registry.name_of(component.column().type());
}

std::string component_name(const ComponentHandle& component) {
    return Naming::of(component.node()).identities.name_of(holder_for(component));
}

void set_component_name(const ComponentHandle& component, std::string_view name) {
    require_utf8(name, "a name");
    if (has_component_id(component) && component_name(component) == name) return;
    Identities& identities = Naming::of(component.node()).identities;
    identities.ensure_id(holder_for(component));  // The registry lists a component by its ID.
    identities.set_name(holder_for(component), std::string{name});
    record_renaming(NodeAccess::storage(component.node()), holder_for(component));
}

std::string component_id(const ComponentHandle& component) {
    Identities& identities = Naming::of(component.node()).identities;
    if (!has_component_id(component)) {
        identities.ensure_id(holder_for(component));
        record_renaming(NodeAccess::storage(component.node()), holder_for(component));
    }
    return identities.id_of(holder_for(component));
}

bool has_component_id(const ComponentHandle& component) {
    return !Naming::of(component.node()).identities.id_of(holder_for(component)).empty();
}

void set_component_id(const ComponentHandle& component, std::string_view id) {
    assign_id(NodeAccess::storage(component.node()), holder_for(component), id);
}

void refuse_missing_component(Node node, const TypeInfo& type) {
    const Storage& storage = NodeAccess::storage(node);  // If it is the node that is missing, this says so.
    throw Error("cannot get " + storage.registry.name_of(type) + " from " + in_quotes(to_string(node)) +
                ": it has none; add one, or use try_get");
}

void refuse_dead_ref(Node node, bool is_empty, const TypeInfo& type) {
    const std::string start = "cannot use this Ref<" + type.name + ">: ";
    if (is_empty) throw Error(start + "it is empty");
    if (!node) throw Error(start + "its node or its scene has been destroyed");
    throw Error(start + "the component was removed from " + in_quotes(to_string(node)));
}

}  // namespace detail

const std::string& Node::name() const { return detail::Naming::of(*this).names.of(slot_); }

void Node::set_name(std::string_view name) const {
    detail::Naming& naming = detail::Naming::of(*this);
    require_utf8(name, "a name");
    if (naming.names.of(slot_) == name) return;
    naming.names.set(slot_, std::string{name});
    naming.siblings.after_rename(slot_);
    detail::record_renaming(detail::NodeAccess::storage(*this), {slot_});
}

std::string Node::id() const { return detail::Naming::of(*this).identities.id_of({slot_}); }

void Node::set_id(std::string_view id) const {
    detail::assign_id(detail::NodeAccess::storage(*this), {slot_}, id);
}

}  // namespace bough
