#include <bough/scenegraph/detail/edits.hpp>

#include <bough/framework/detail/text.hpp>
#include <bough/scenegraph/node_range.hpp>

#include "ledgers.hpp"

#include <list>

namespace bough::detail {
namespace {

std::string quoted(Node node) { return in_quotes(to_string(node)); }

void attach(Storage& storage, Slot slot, Slot parent, Slot next) noexcept {
    storage.tree.link(slot, parent, next);
    storage.layout.mark_edited(storage.tree.row(parent));
    storage.ledgers->siblings.after_link(slot);
}

void detach(Storage& storage, Slot slot) noexcept {
    storage.ledgers->siblings.before_unlink(slot);
    storage.layout.mark_edited(storage.tree.row(storage.tree.parent(slot)));
    storage.tree.unlink(slot);
}

void relink(Storage& storage, Slot slot, Slot parent, Slot next) noexcept {
    if (next == slot) return;
    if (parent != storage.tree.parent(slot)) {
        storage.layout.moved().add(storage.tree.row(slot));
        ++storage.parent_changes;
    }
    detach(storage, slot);
    attach(storage, slot, parent, next);
}

/// Its handles die before its components do, so their destructors cannot reach it.
void destroy_leaf(Storage& storage, Slot slot) noexcept {
    Ledgers& ledgers = *storage.ledgers;
    const Row row = storage.tree.row(slot);
    detach(storage, slot);
    ledgers.names.clear(slot);
    ledgers.siblings.forget_family(slot);
    for (const auto& relation : ledgers.relations) relation->forget(slot);
    ledgers.identities.forget({slot});
    for (const auto& column : storage.columns()) {
        if (column->has_records) ledgers.identities.forget({slot, column.get()});
    }
    storage.tree.vacate(slot);
    // NOLINTNEXTLINE(modernize-loop-convert): a destructor may add a column.
    for (std::size_t i = 0; i < storage.columns().size(); ++i) {
        if (storage.columns()[i]->contains(row)) storage.columns()[i]->erase(row);
    }
}

[[noreturn]] void refuse_move(Node node, Node parent, const std::string& reason) {
    throw Error("cannot move " + quoted(node) + " under " + quoted(parent) + ": " + reason);
}

[[noreturn]] void refuse_cycle(Node node, Node parent) {
    if (node == parent) refuse_move(node, parent, "a node that is its own parent would make a cycle");
    refuse_move(node, parent, "that would make a cycle; move " + quoted(parent) + " out first");
}

/// Runs the edit now, or when the traversal ends.
void reorder(Node node, WaitingEdits::Action edit) {
    Storage& storage = NodeAccess::storage(node);
    if (storage.frozen()) return storage.ledgers->waiting.push_reorder(node, std::move(edit));
    storage.freeze([&] { edit(node); });
}

void move_beside(Node node, Node sibling, bool after) {
    const WaitingEdits& waiting = NodeAccess::storage(node).ledgers->waiting;
    const bool same_scene = &NodeAccess::storage(sibling) == &NodeAccess::storage(node);
    if (!same_scene || !node.parent() || waiting.future_parent(node) != waiting.future_parent(sibling)) {
        throw Error("cannot move " + quoted(node) + (after ? " after " : " before ") + quoted(sibling) +
                    ": they are not siblings; use set_parent first");
    }
    reorder(node, [sibling, after](Node target) {
        if (!sibling || sibling == target || sibling.parent() != target.parent()) return;
        Storage& storage = NodeAccess::storage(target);
        const Slot mark = NodeAccess::slot(sibling);
        relink(storage, NodeAccess::slot(target), storage.tree.parent(mark),
               after ? storage.tree.next_sibling(mark) : mark);
    });
}

}  // namespace

Node create_node(Node parent, std::string_view name, std::string_view id) {
    Storage& storage = NodeAccess::storage(parent);
    Ledgers& ledgers = *storage.ledgers;
    if (!name.empty()) require_utf8(name, "a name");
    if (!id.empty()) Identities::require_valid(id);
    std::string own_name{name};  // It may be a component's field, which is about to move.

    storage.reclaim_rows();
    storage.layout.prepare_rows(1);
    const Slot slot = storage.tree.prepare_slot();
    ledgers.identities.add_node(slot, id);
    try {
        if (!own_name.empty()) ledgers.names.set(slot, std::move(own_name));
    } catch (...) {
        ledgers.identities.forget({slot});
        throw;
    }

    storage.tree.occupy(storage.layout.row_count());
    storage.layout.append(slot, NodeAccess::row(parent));
    attach(storage, slot, NodeAccess::slot(parent), no_slot);
    return NodeAccess::make(storage, slot);
}

void check_move(Node node, Node parent) {
    const Storage& storage = NodeAccess::storage(node);
    if (&NodeAccess::storage(parent) != &storage) refuse_move(node, parent, "they are in different scenes");
    if (NodeAccess::slot(node) == root_slot) refuse_move(node, parent, "the root cannot be moved");
    if (parent.doomed()) refuse_move(node, parent, "the new parent is doomed, waiting to be destroyed");
    if (storage.ledgers->waiting.future_subtree_contains(node, parent)) refuse_cycle(node, parent);
}

void move_node(Node node, Node parent, void (*prepare)(Node, Node)) {
    check_move(node, parent);
    Storage& storage = NodeAccess::storage(node);
    const auto move = [&storage, parent, prepare](Node target) {
        if (prepare != nullptr) prepare(target, parent);
        if (storage.ledgers->observers && target.parent() != parent)
            storage.ledgers->observers->note_moved(target, target.parent());
        relink(storage, NodeAccess::slot(target), NodeAccess::slot(parent), no_slot);
    };
    if (!storage.frozen())
        return storage.ledgers->observers ? storage.freeze([&] { move(node); }) : move(node);
    if (node.doomed()) return;  // It will be gone by its turn.
    storage.ledgers->waiting.push_move(node, parent, [&storage, parent, move](Node target) {
        // The checks above counted on the earlier edits, and one of those may have failed.
        if (!parent) return;
        if (storage.tree.subtree_contains(NodeAccess::slot(target), NodeAccess::slot(parent))) {
            refuse_cycle(target, parent);
        }
        move(target);
    });
}

void destroy_at_once(Node top) {
    Storage& storage = NodeAccess::storage(top);
    storage.freeze([&] {
        for (Slot slot = NodeAccess::slot(top); top;) {
            while (storage.tree.first_child(slot) != no_slot) slot = storage.tree.first_child(slot);
            destroy_leaf(storage, std::exchange(slot, storage.tree.parent(slot)));
        }
    });
}

void announce_end(Storage& storage) noexcept {
    const Node root = NodeAccess::make(storage, root_slot);
    if (!storage.ledgers->observers) return;
    FirstFailure{}.attempt([&] {
        storage.freeze([&] {
            storage.ledgers->observers->announce_destruction(root);
            storage.ledgers->observers->disconnect_all();  // Or what they destroyed would be announced again.
        });
    });
}

}  // namespace bough::detail

namespace bough {

using detail::NodeAccess;

Node Node::create_child(std::string_view name) const { return detail::create_node(*this, name, ""); }

void Node::set_parent(Node parent) const { detail::move_node(*this, parent, nullptr); }

void Node::move_before(Node sibling) const { detail::move_beside(*this, sibling, false); }

void Node::move_after(Node sibling) const { detail::move_beside(*this, sibling, true); }

void Node::sort_children(std::function<bool(Node, Node)> less) const {
    detail::reorder(*this, [less = std::move(less)](Node parent) {
        const NodeRange children = parent.children();
        std::list<Node> sorted(children.begin(), children.end());
        sorted.sort(std::cref(less));
        detail::Storage& storage = NodeAccess::storage(parent);
        for (const Node child : sorted) detail::relink(storage, child.slot_, parent.slot_, detail::no_slot);
    });
}

void Node::destroy() const {
    detail::Storage& storage = NodeAccess::storage(*this);
    if (slot_ == detail::root_slot)
        throw Error("cannot destroy the root: destroy its children, or the Scene");
    detail::Ledgers& ledgers = *storage.ledgers;
    if (!storage.frozen() && !ledgers.observers) return detail::destroy_at_once(*this);
    storage.freeze([&] {
        ledgers.waiting.push_destroy(*this, [&ledgers](Node top) {
            if (ledgers.observers) ledgers.observers->announce_destruction(top);
            if (top) detail::destroy_at_once(top);
        });
    });
}

bool Node::doomed() const { return NodeAccess::storage(*this).ledgers->waiting.dooms(*this); }

}  // namespace bough
