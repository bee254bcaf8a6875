#include "scene_relations.hpp"

#include <bough/framework/text.hpp>
#include <bough/scenegraph/relations.hpp>

#include <algorithm>

namespace bough::detail {
namespace {

/// What a relation of one scene is in another, where its struct may go by another name.
RelationType define_in(Registry& registry, RelationType type, const Registry& own) {
    if (const RelationType* known = own.find_relation(type.name)) type.cpp_type = known->cpp_type;
    if (type.cpp_type != 0) type.name = std::string{relation_name(registry, type)};
    define_relation(registry, type.name, {type.exclusive, type.symmetric});
    return type;
}

}  // namespace

const std::shared_ptr<RelationTable>* SceneRelations::find(std::string_view name) const {
    const auto found = tables_.find(name);
    return found != tables_.end() ? &found->second : nullptr;
}

void SceneRelations::relate(Slot source, const RelationType& type, Slot target, bool last) {
    Named& table = table_to_edit(type);
    if (!table.second->add(source, target)) {
        if (last) table.second->move_to_end(source, target);
        return;
    }
    if (type.exclusive) keep_only(table, source, target);
    if (type.exclusive && type.symmetric) keep_only(table, target, source);
    record(EditKind::related, table, source, target);
}

bool SceneRelations::unrelate(Slot source, const RelationType& type, Slot target) {
    Named& table = table_to_edit(type);
    const bool was_related = table.second->remove(source, target);
    if (was_related) record(EditKind::unrelated, table, source, target);
    return was_related;
}

void SceneRelations::move_to_end(Slot source, const RelationType& type, Slot target) {
    Named& table = table_to_edit(type);
    table.second->move_to_end(source, target);
    record(EditKind::related, table, source, target);
}

bool SceneRelations::has_any(Slot slot) const {
    return std::ranges::any_of(oldest_first_, [slot](const Named* table) {
        return table->second->forward().count(slot) + table->second->backward().count(slot) > 0;
    });
}

void SceneRelations::forget(Slot slot) noexcept {
    for (const Named* table : oldest_first_) table->second->forget(slot);
}

void SceneRelations::copy(std::span<const Row> originals, std::span<const Node> copies,
                          const std::function<Node(Node)>& counterpart) const {
    const Storage& from = editor_.storage;
    Storage& into = NodeAccess::storage(copies.front());
    for (const Named* table : oldest_first_) {
        const RelationType type = table->second->type();
        std::vector<std::pair<Slot, Slot>> links;
        for (std::size_t i = 0; i < originals.size(); ++i) {
            for (const Slot slot : table->second->forward().neighbours(from.layout.slot(originals[i]))) {
                const Node target = NodeAccess::make(from, slot);
                const Node other = target ? counterpart(target) : target;
                const bool would_steal = type.exclusive && type.symmetric && other == target;
                if (other && !would_steal)
                    links.emplace_back(NodeAccess::slot(copies[i]), NodeAccess::slot(other));
            }
        }
        if (links.empty()) continue;
        const RelationType there = define_in(into.registry, type, from.registry);
        for (const auto& [source, target] : links)
            into.state<SceneRelations>().relate(source, there, target, true);
    }
}

SceneRelations::Named& SceneRelations::table_to_edit(const RelationType& type) {
    auto found = tables_.find(type.name);
    if (found == tables_.end()) {
        make_room(oldest_first_);
        found = tables_.emplace(type.name, std::make_shared<RelationTable>(type)).first;
        oldest_first_.push_back(&*found);
    }
    std::shared_ptr<RelationTable>& table = found->second;
    if (!table->type().has_options_of(type)) {
        if (table->size() > 0) {
            throw Error("cannot make " + in_quotes(type.name) + " " + in_quotes(type.text()) +
                        ": in this scene it is " + in_quotes(table->type().text()));
        }
        table = std::make_shared<RelationTable>(type);
    }
    if (table.use_count() > 1) table = std::make_shared<RelationTable>(*table);  // Somebody has a snapshot.
    return *found;
}

void SceneRelations::keep_only(Named& table, Slot source, Slot kept) noexcept {
    const std::span<const Slot> all = table.second->forward().neighbours(source);
    const auto found =
        std::ranges::find_if(all, [kept](Slot other) { return other != kept && other != no_slot; });
    if (found == all.end()) return;
    const Slot old = *found;
    table.second->remove(source, old);
    record(EditKind::unrelated, table, source, old);
}

void SceneRelations::record(EditKind kind, const Named& table, Slot source, Slot target) noexcept {
    if (!editor_.feed.wants(kind)) return;
    editor_.feed.record({.kind = kind,
                         .node = NodeAccess::make(editor_.storage, source),
                         .other = NodeAccess::make(editor_.storage, target),
                         .relation = table.first});
}

}  // namespace bough::detail
