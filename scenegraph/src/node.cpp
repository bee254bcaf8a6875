#include <bough/scenegraph/node.hpp>

#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/detail/node_access.hpp>
#include <bough/scenegraph/node_range.hpp>

#include "ids.hpp"
#include "ledgers.hpp"

namespace bough {

using detail::NodeAccess;
using detail::Slot;
using detail::Storage;

namespace {

/// The nodes from `first` on, each found from the one before.
template <class Next>
std::vector<Node> collect(const Storage& storage, Slot first, Next next) {
    std::vector<Node> nodes;
    for (Slot slot = first; slot != detail::no_slot; slot = next(slot))
        nodes.push_back(NodeAccess::make(storage, slot));
    return nodes;
}

}  // namespace

void NodeAccess::throw_dead(Node node) {
    if (node.anchor_ == nullptr)
        throw Error("cannot use this Node: it is empty, as when find comes back false");
    if (node.generation_ < node.anchor_->first_generation)
        throw Error("cannot use this Node: its scene has been destroyed");
    throw Error("cannot use this Node: it has been destroyed");
}

Scene& Node::scene() const { return *NodeAccess::storage(*this).owner; }

const std::string& Node::name() const { return NodeAccess::storage(*this).ledgers->names.of(slot_); }

void Node::set_name(std::string_view name) const {
    detail::Ledgers& ledgers = *NodeAccess::storage(*this).ledgers;
    detail::require_utf8(name, "a name");
    ledgers.names.set(slot_, std::string{name});
    ledgers.siblings.after_rename(slot_);
}

std::string Node::id() const { return NodeAccess::storage(*this).ledgers->identities.id_of({slot_}); }

void Node::set_id(std::string_view id) const { assign_id(NodeAccess::storage(*this), {slot_}, id); }

Node Node::parent() const {
    const Storage& storage = NodeAccess::storage(*this);
    return NodeAccess::make(storage, storage.tree.parent(slot_));
}

Node Node::first_child() const {
    const Storage& storage = NodeAccess::storage(*this);
    return NodeAccess::make(storage, storage.tree.first_child(slot_));
}

Node Node::next_sibling() const {
    const Storage& storage = NodeAccess::storage(*this);
    return NodeAccess::make(storage, storage.tree.next_sibling(slot_));
}

NodeRange Node::children() const {
    const Storage& storage = NodeAccess::storage(*this);
    const auto next = [&](Slot slot) { return storage.tree.next_sibling(slot); };
    return {collect(storage, storage.tree.first_child(slot_), next), *this};
}

NodeRange Node::descendants() const {
    const Storage& storage = NodeAccess::storage(*this);
    const auto next = [&](Slot slot) { return storage.tree.next_below(slot_, slot); };
    return {collect(storage, next(slot_), next), {}};
}

NodeRange Node::ancestors() const {
    const Storage& storage = NodeAccess::storage(*this);
    const auto next = [&](Slot slot) { return storage.tree.parent(slot); };
    return {collect(storage, next(slot_), next), {}};
}

}  // namespace bough

std::size_t std::hash<bough::Node>::operator()(const bough::Node& node) const noexcept {
    return std::hash<std::uint64_t>{}(bough::detail::NodeAccess::key(node));
}
