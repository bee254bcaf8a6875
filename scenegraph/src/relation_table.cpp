#include <bough/scenegraph/detail/relation_table.hpp>

#include <bough/framework/detail/text.hpp>

#include "ledgers.hpp"

namespace bough::detail {

void RelationTable::add(Slot source, Slot target) {
    const bool known = forward_.count(source) <= backward().count(target)
                           ? forward_.contains(source, target)
                           : backward().contains(target, source);
    if (known) return;

    forward_.add(source, target);
    try {
        if (!is_own_mirror(source, target)) other_way().add(target, source);
    } catch (...) {
        forward_.remove(source, target);
        throw;
    }
    size_ += weight(source, target);

    const auto keep_only = [&](Slot from, Slot kept) {
        const std::span<const Slot> all = forward_.neighbours(from);
        const auto old =
            std::ranges::find_if(all, [&](Slot other) { return other != kept && other != no_slot; });
        if (old != all.end()) remove(from, *old);
    };
    if (type_.exclusive) keep_only(source, target);
    if (type_.exclusive && type_.symmetric) keep_only(target, source);
}

bool RelationTable::remove(Slot source, Slot target) noexcept {
    if (!forward_.contains(source, target)) return false;
    forward_.remove(source, target);
    if (!is_own_mirror(source, target)) other_way().remove(target, source);
    size_ -= weight(source, target);
    return true;
}

void RelationTable::forget(Slot slot) noexcept {
    const auto cut = [&](Adjacency& own, Adjacency& others) {
        for (const Slot other : own.neighbours(slot)) {
            if (other == no_slot) continue;
            if (!is_own_mirror(slot, other)) others.remove(other, slot);
            size_ -= weight(slot, other);
        }
        own.clear(slot);
    };
    cut(forward_, other_way());
    cut(backward_, forward_);
}

std::shared_ptr<const RelationTable> relation_snapshot(const Storage& storage, std::string_view name) {
    for (const auto& table : storage.ledgers->relations) {
        if (table->type().name == name) return table;
    }
    return std::make_shared<const RelationTable>(RelationType{std::string{name}});
}

RelationTable& relation_to_edit(Storage& storage, const RelationType& type) {
    for (auto& table : storage.ledgers->relations) {
        if (table->type().name != type.name) continue;
        if (table->type() != type && table->size() > 0)
            throw Error("cannot make " + in_quotes(type.name) + " " + in_quotes(type.text()) +
                        ": in this scene it is " + in_quotes(table->type().text()));
        if (table->type() != type) table = std::make_shared<RelationTable>(type);
        if (table.use_count() > 1) table = std::make_shared<RelationTable>(*table);
        return *table;
    }
    return *storage.ledgers->relations.emplace_back(std::make_shared<RelationTable>(type));
}

}  // namespace bough::detail
