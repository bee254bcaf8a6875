#include <bough/scenegraph/columnar/relation_table.hpp>

namespace bough::columnar {

bool RelationTable::add(Slot source, Slot target) {
    const bool known = forward_.count(source) <= backward().count(target)
                           ? forward_.contains(source, target)
                           : backward().contains(target, source);
    if (known) return false;

    forward_.add(source, target);
    try {
        if (!is_own_mirror(source, target)) other_way().add(target, source);
    } catch (...) {
        forward_.remove(source, target);
        throw;
    }
    size_ += weight(source, target);
    return true;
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

}  // namespace bough::columnar
