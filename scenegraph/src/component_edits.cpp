#include <bough/scenegraph/detail/edits.hpp>

#include "ledgers.hpp"

namespace bough::detail {

ComponentHandle put_component(Node node, const TypeInfo& type, void* value) {
    Storage& storage = NodeAccess::storage(node);
    SceneColumn& column = storage.column(type);
    const Row row = NodeAccess::row(node);
    if (!column.contains(row)) {
        if (column.mostly_holes() && !storage.frozen()) column.tidy();
        column.insert(row, value, storage.frozen());
        return {node, column};
    }

    const ComponentHandle handle{node, column};
    const auto replace = [&] {
        column.mark_changed(row);
        type.replace(column.at(row), value);
        storage.ledgers->waiting.cancel_remove(node, column);
    };
    storage.freeze(std::ref(replace));  // The old value's destructor may edit the scene.
    return handle;
}

bool remove_component(Node node, const TypeInfo& type) {
    Storage& storage = NodeAccess::storage(node);
    SceneColumn* column = storage.find_column(type);
    if (column == nullptr || !column->contains(NodeAccess::row(node))) return false;

    const auto remove = [column](Node target) {
        column->has_records = true;
        NodeAccess::storage(target).ledgers->identities.note_removal({NodeAccess::slot(target), column});
        column->erase(NodeAccess::row(target));
    };
    if (storage.frozen()) {
        storage.ledgers->waiting.push_remove(node, *column, remove);
    } else {
        storage.freeze([&] { remove(node); });
    }
    return true;
}

}  // namespace bough::detail
