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
        const ComponentHandle handle{node, column};
        if (column.observed) storage.freeze([&] { storage.ledgers->observers->note_added(node, column); });
        return handle;
    }

    const ComponentHandle handle{node, column};
    const auto replace = [&] {
        column.mark_changed(row);
        type.replace(column.at(row), value, type);
        storage.ledgers->waiting.cancel_remove(node, column);
    };
    storage.freeze(std::ref(replace));  // The old value's destructor may edit the scene.
    return handle;
}

std::byte* put_many(std::span<const Node> nodes, const TypeInfo& type,
                    const std::function<void(void*)>& construct) {
    Storage& storage = NodeAccess::storage(nodes.front());
    SceneColumn& column = storage.column(type);
    std::byte* array =
        column.insert_array(NodeAccess::row(nodes.front()), NodeAccess::row(nodes.back()) + 1, construct);
    if (column.observed) {
        for (const Node node : nodes) storage.ledgers->observers->note_added(node, column);
    }
    return array;
}

bool remove_component(Node node, const TypeInfo& type) {
    Storage& storage = NodeAccess::storage(node);
    SceneColumn* column = storage.find_column(type);
    if (column == nullptr || !column->contains(NodeAccess::row(node))) return false;

    const auto remove = [&ledgers = *storage.ledgers, column](Node target) {
        if (!column->contains(NodeAccess::row(target))) return;
        if (ledgers.observers) {
            ledgers.observers->announce_removal(target, *column);
            if (!target) return;
            ledgers.waiting.cancel_remove(target, *column);  // An observer may have asked again.
        }
        column->has_records = true;
        ledgers.identities.note_removal({NodeAccess::slot(target), column});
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
