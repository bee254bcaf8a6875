#include <bough/scenegraph/detail/editing/edits.hpp>

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/disabled.hpp>

#include "editor.hpp"

namespace bough {
namespace detail {
namespace {

bool wants_additions(const Editor& editor) {
    return editor.feed.wants(EditKind::added) || editor.feed.wants(EditKind::switched);
}

/// Returns whether any reader took a record.
bool record_component(Editor& editor, EditKind kind, Node node, const Column& column) {
    const bool taken =
        editor.feed.wants(kind) && editor.feed.record({.kind = kind, .node = node, .type = &column.type()});
    if (!editor.feed.wants(EditKind::switched) || column.type().key != type_of<Disabled>().key) return taken;
    return editor.feed.record({EditKind::switched, node}) || taken;
}

[[BOUGH_NOINLINE]] ComponentHandle insert_or_replace(Editor& editor, Node node, const TypeInfo& type,
                                                     void* value) {
    Storage& storage = editor.storage;
    Column& column = storage.column(type);
    const Row row = NodeAccess::row(node);
    const ComponentHandle handle{node, column};
    if (column.contains(row)) {
        freeze(storage, [&] {  // The old value's destructor may edit the scene.
            column.replace(row, value);
            editor.waiting.cancel_remove(node, column);
        });
        return handle;
    }

    if (column.overdue() && !storage.frozen()) column.tidy();
    storage.columns.prepare_insert(column, row, row + 1, storage.frozen());
    column.insert(row, value, storage.frozen());
    if (wants_additions(editor) && record_component(editor, EditKind::added, node, column))
        editor.wake_listener();
    return handle;
}

}  // namespace

ComponentHandle put_component(Node node, const TypeInfo& type, void* value) {
    Storage& storage = NodeAccess::storage(node);
    Editor& editor = Editor::of(storage);
    Column* column = storage.columns.find(type);
    const bool is_appended = column != nullptr && !wants_additions(editor) &&
                             column->append(NodeAccess::row(node), value, storage.frozen());
    return is_appended ? ComponentHandle{node, *column} : insert_or_replace(editor, node, type, value);
}

std::byte* put_many(std::span<const Node> nodes, const TypeInfo& type,
                    const std::function<void(void*)>& construct) {
    Editor& editor = Editor::of(nodes.front());
    Column& column = editor.storage.column(type);
    const Row begin = NodeAccess::row(nodes.front());
    const Row end = NodeAccess::row(nodes.back()) + 1;
    editor.storage.columns.prepare_insert(column, begin, end, true);
    std::byte* array = column.insert_array(begin, end, construct);
    if (wants_additions(editor)) {
        for (const Node node : nodes) record_component(editor, EditKind::added, node, column);
    }
    return array;
}

void remove_at_once(Node node, Column& column) {
    Editor& editor = Editor::of(node);
    column.removals.count_one(NodeAccess::slot(node));
    editor.naming.identities.forget({NodeAccess::slot(node), &column});
    record_component(editor, EditKind::removed, node, column);
    column.remove(NodeAccess::row(node));
}

bool remove_component(Node node, const TypeInfo& type) {
    Editor& editor = Editor::of(node);
    Column* column = editor.storage.columns.find(type);
    if (column == nullptr || !column->contains(NodeAccess::row(node))) return false;

    column->removals.prepare(NodeAccess::slot(node));
    const auto remove = [&editor, column](Node target) {
        if (!column->contains(NodeAccess::row(target))) return;
        if (editor.listener != nullptr) {
            editor.listener->before_remove(target, *column);
            if (!target) return;
            editor.waiting.cancel_remove(target, *column);  // It may have asked again.
        }
        remove_at_once(target, *column);
    };
    if (editor.storage.frozen()) {
        editor.waiting.push_remove(node, *column, remove);
    } else if (editor.listener == nullptr && type.destroy == nullptr) {
        remove_at_once(node, *column);  // No code of the program's runs, so there is nothing to hold off.
    } else {
        freeze(editor.storage, [&] { remove(node); });
    }
    return true;
}

}  // namespace detail

bool Node::enabled() const {
    return detail::ComponentHandle::find(*this, reflection::type_of<Disabled>()).empty();
}

void Node::set_enabled(bool on) const {
    Disabled flag;
    const reflection::TypeInfo& type = reflection::type_of<Disabled>();
    on ? void(detail::remove_component(*this, type)) : void(detail::put_component(*this, type, &flag));
}

}  // namespace bough
