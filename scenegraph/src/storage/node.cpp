#include <bough/scenegraph/node.hpp>

#include <bough/scenegraph/detail/storage/node_access.hpp>
#include <bough/scenegraph/node_range.hpp>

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
    if (node.anchor_->has_revoked(node.generation_))
        throw Error("cannot use this Node: its scene has been destroyed");
    throw Error("cannot use this Node: it has been destroyed");
}

Scene& Node::scene() const { return *NodeAccess::storage(*this).owner; }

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

Node Node::find_descendant(std::string_view name) const {
    Storage& storage = NodeAccess::storage(*this);
    Slot slot = storage.tree.next_below(slot_, slot_);
    while (slot != detail::no_slot && NodeAccess::make(storage, slot).name() != name)
        slot = storage.tree.next_below(slot_, slot);
    return NodeAccess::make(storage, slot);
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
