#include <bough/scenegraph/detail/editing/edits.hpp>

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/node_range.hpp>

#include "editor.hpp"

#include <list>

namespace bough::detail {
namespace {

std::string quoted(Node node) { return in_quotes(to_string(node)); }

void attach(Editor& editor, Slot slot, Slot parent, Slot next) noexcept {
    editor.storage.tree.link(slot, parent, next);
    const Row above = editor.storage.tree.row(parent);
    Layout& layout = editor.storage.layout;
    next == no_slot ? layout.note_last_child_added(above) : layout.note_child_inserted(above);
    editor.naming.siblings.after_link(slot);
}

void detach(Editor& editor, Slot slot) noexcept {
    editor.naming.siblings.before_unlink(slot);
    editor.storage.tree.unlink(slot);
}

/// Returns whether any reader took a record.
bool relink(Editor& editor, Slot slot, Slot parent, Slot next) noexcept {
    const Slot old_parent = editor.storage.tree.parent(slot);
    const bool stays =
        next == slot || (parent == old_parent && next == editor.storage.tree.next_sibling(slot));
    if (stays) return false;
    detach(editor, slot);
    editor.storage.layout.note_moved(editor.storage.tree.row(slot));
    attach(editor, slot, parent, next);
    return editor.record(parent == old_parent ? EditKind::reordered : EditKind::reparented, slot, old_parent);
}

/// Returns the slot that `add_node` will use.
[[BOUGH_ALWAYS_INLINE]] inline Slot prepare_node(Storage& storage) {
    storage.reclaim_rows();
    storage.layout.prepare_rows(1);
    return storage.tree.prepare_slot();
}

[[BOUGH_ALWAYS_INLINE]] inline Node add_node(Editor& editor, Slot parent) noexcept {
    Storage& storage = editor.storage;
    const Row above = storage.tree.row(parent);
    const Slot slot = storage.tree.add_child(storage.layout.row_count(), parent);
    storage.layout.append(slot, above);
    if (storage.tree.next_vacant() != no_slot) editor.prefetch(storage.tree.next_vacant());
    editor.naming.siblings.after_link(slot);
    editor.record(EditKind::created, slot, parent);
    return NodeAccess::make(storage, slot);
}

[[BOUGH_ALWAYS_INLINE]] inline void forget_labels(Editor& editor, Slot slot) noexcept {
    Naming& naming = editor.naming;
    naming.names.clear(slot);
    naming.siblings.forget_family(slot);
    naming.identities.forget({slot});
    if (!naming.identities.labels_components()) return;
    for (const Column* column : editor.storage.columns.around(editor.storage.tree.row(slot)))
        naming.identities.forget({slot, column});
}

void destroy_leaf(Editor& editor, Slot slot) noexcept {
    editor.record(EditKind::destroyed, slot, editor.storage.tree.parent(slot));
    detach(editor, slot);
    if (editor.links != nullptr) editor.links->forget(slot);
    forget_labels(editor, slot);
    editor.storage.erase_node(slot);
}

/// Destroys a subtree a column at a time. Returns false, having done nothing, if its rows are not together,
/// or if somebody could tell in which order its nodes go.
bool destroy_unseen(Editor& editor, Slot top) noexcept {
    Storage& storage = editor.storage;
    if (editor.feed.wants(EditKind::destroyed) || Pin::any()) return false;
    const Row begin = storage.tree.row(top);
    const Row end = storage.layout.end_of_intact_subtree(begin);
    if (begin == end || storage.columns.any_to_destroy(begin, end)) return false;
    for (Row row = begin; row < end; ++row) {
        editor.prefetch(storage.layout.slot(row));
        if (editor.links != nullptr && editor.links->has_any(storage.layout.slot(row))) return false;
    }

    detach(editor, top);
    for (Row row = begin; row < end; ++row) forget_labels(editor, storage.layout.slot(row));
    storage.erase_subtree(begin, end);
    return true;
}

/// The scene must be frozen.
void destroy_leaves_first(Editor& editor, Node top) noexcept {
    const Tree& tree = editor.storage.tree;
    Slot slot = NodeAccess::slot(top);
    if (top && tree.first_child(slot) != no_slot && destroy_unseen(editor, slot)) return;
    while (top) {
        while (tree.first_child(slot) != no_slot) slot = tree.first_child(slot);
        destroy_leaf(editor, std::exchange(slot, tree.parent(slot)));
    }
}

void destroy_in_turn(Editor& editor, Node top) {
    if (editor.listener != nullptr) editor.listener->before_destroy(top);
    destroy_leaves_first(editor, top);
}

[[noreturn]] void refuse_move(Node node, Node parent, const std::string& reason) {
    throw Error("cannot move " + quoted(node) + " under " + quoted(parent) + ": " + reason);
}

std::string cycle_reason(Node node, Node parent) {
    if (node == parent) return "a node that is its own parent would make a cycle";
    return "that would make a cycle; move " + quoted(parent) + " out first";
}

/// Empty if there is none.
std::optional<std::string> obstacle_to_move(Node node, Node parent) {
    Editor& editor = Editor::of(node);
    if (&NodeAccess::storage(parent) != &editor.storage) return "they are in different scenes";
    if (NodeAccess::slot(node) == root_slot) return "the root cannot be moved";
    if (parent.doomed()) return "the new parent is doomed, waiting to be destroyed";
    if (editor.waiting.forecast().subtree_contains(node, parent)) return cycle_reason(node, parent);
    return std::nullopt;
}

/// Runs the edit now, or when the traversal ends.
void reorder(Node node, WaitingEdits::Action edit) {
    Editor& editor = Editor::of(node);
    if (editor.storage.frozen()) return editor.waiting.push_reorder(node, std::move(edit));
    freeze(editor.storage, [&] { edit(node); });
}

void move_beside(Node node, Node sibling, bool after) {
    const Forecast& forecast = Editor::of(node).waiting.forecast();
    const bool same_scene = &NodeAccess::storage(sibling) == &NodeAccess::storage(node);
    if (!same_scene || !node.parent() || forecast.parent_of(node) != forecast.parent_of(sibling)) {
        throw Error("cannot move " + quoted(node) + (after ? " after " : " before ") + quoted(sibling) +
                    ": they are not siblings; use set_parent first");
    }
    reorder(node, [sibling, after](Node target) {
        if (!sibling || sibling == target || sibling.parent() != target.parent()) return;
        const Tree& tree = NodeAccess::storage(target).tree;
        const Slot mark = NodeAccess::slot(sibling);
        relink(Editor::of(target), NodeAccess::slot(target), tree.parent(mark),
               after ? tree.next_sibling(mark) : mark);
    });
}

}  // namespace

Node create_node(Node parent, std::string_view name, std::string_view id) {
    Editor& editor = Editor::of(parent);
    if (!name.empty()) require_utf8(name, "a name");
    if (!id.empty()) Identities::require_valid(id);
    std::string own_name{name};  // It may be a component's field, which is about to move.

    const Slot slot = prepare_node(editor.storage);
    editor.naming.identities.add_node(slot, id);
    try {
        if (!own_name.empty()) editor.naming.names.set(slot, std::move(own_name));
    } catch (...) {
        editor.naming.identities.forget({slot});
        throw;
    }
    return add_node(editor, NodeAccess::slot(parent));
}

void move_last(Node node) {
    reorder(node, [](Node target) {
        Editor& editor = Editor::of(target);
        relink(editor, NodeAccess::slot(target), editor.storage.tree.parent(NodeAccess::slot(target)),
               no_slot);
    });
}

void destroy_at_once(Node top) {
    Editor& editor = Editor::of(top);
    freeze(editor.storage, [&] { destroy_leaves_first(editor, top); });
}

void announce_end(Storage& storage) noexcept {
    EditListener* listener = Editor::of(storage).listener;
    if (listener == nullptr) return;
    FirstFailure{}.attempt(
        [&] { freeze(storage, [&] { listener->before_end(NodeAccess::make(storage, root_slot)); }); });
}

}  // namespace bough::detail

namespace bough {

using detail::Editor;
using detail::NodeAccess;

Node Node::create_child(std::string_view name) const {
    if (!name.empty()) return detail::create_node(*this, name, "");
    Editor& editor = Editor::of(*this);
    editor.naming.identities.add_node(detail::prepare_node(editor.storage));
    return detail::add_node(editor, slot_);
}

void Node::set_parent(Node parent) const { set_parent_with(parent, nullptr); }

void Node::set_parent_with(Node parent, std::function<void(Node, Node)> before_move) const {
    if (const auto obstacle = detail::obstacle_to_move(*this, parent))
        detail::refuse_move(*this, parent, *obstacle);
    Editor& editor = Editor::of(*this);
    if (!editor.storage.frozen() && !before_move) {
        if (detail::relink(editor, slot_, parent.slot_, detail::no_slot)) editor.wake_listener();
        return;
    }
    if (doomed()) return;  // It will be gone by its turn.

    auto move = [&editor, parent, before_move = std::move(before_move)](Node node) {
        // The checks above counted on the earlier edits, and one of those may have failed.
        if (!parent) return;
        if (editor.storage.tree.subtree_contains(node.slot_, parent.slot_))
            detail::refuse_move(node, parent, detail::cycle_reason(node, parent));
        if (before_move) before_move(node, parent);
        if (node) detail::relink(editor, node.slot_, parent.slot_, detail::no_slot);
    };
    if (editor.storage.frozen()) return editor.waiting.push_move(*this, parent, std::move(move));
    freeze(editor.storage, [&] { move(*this); });
}

bool Node::can_move_to(Node parent) const { return !detail::obstacle_to_move(*this, parent); }

void Node::move_before(Node sibling) const { detail::move_beside(*this, sibling, false); }

void Node::move_after(Node sibling) const { detail::move_beside(*this, sibling, true); }

void Node::sort_children(std::function<bool(Node, Node)> less) const {
    detail::reorder(*this, [less = std::move(less)](Node parent) {
        const NodeRange children = parent.children();
        std::list<Node> sorted(children.begin(), children.end());
        sorted.sort(std::cref(less));
        Editor& editor = Editor::of(parent);
        detail::Slot next = editor.storage.tree.first_child(parent.slot_);  // Those before it are in place.
        for (const Node child : sorted) {
            detail::relink(editor, child.slot_, parent.slot_, next);
            next = editor.storage.tree.next_sibling(child.slot_);
        }
    });
}

void Node::destroy_subtree(Node top) {
    Editor& editor = Editor::of(top);
    if (top.slot_ == detail::root_slot)
        throw Error("cannot destroy the root: destroy its children, or the Scene");
    const auto wait = [&] {
        editor.waiting.push_destroy(top, [&editor](Node target) { detail::destroy_in_turn(editor, target); });
    };
    if (editor.storage.frozen()) return wait();
    editor.prefetch(top.slot_);
    freeze(editor.storage,
           [&] { editor.listener != nullptr ? wait() : detail::destroy_leaves_first(editor, top); });
}

bool Node::doomed() const { return Editor::of(*this).waiting.forecast().dooms(*this); }

}  // namespace bough
