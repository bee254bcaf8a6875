#include <bough/scenegraph/detail/storage/tree.hpp>

#include <limits>

namespace bough::detail {

Tree::Tree(Generation first_generation)
    : first_generation_{first_generation}, highest_generation_{first_generation} {
    prepare_slot();
    occupy(0);
}

Slot Tree::next_below(Slot top, Slot slot) const {
    if (first_child(slot) != no_slot) return first_child(slot);
    while (slot != top && next_sibling(slot) == no_slot) slot = parent(slot);
    return slot == top ? no_slot : next_sibling(slot);
}

bool Tree::subtree_contains(Slot top, Slot slot) const {
    // The climb from a descendant to `top` is shorter than any walk over all of the subtree.
    for (Slot walker = top; slot != no_slot && walker != no_slot; walker = next_below(top, walker)) {
        if (slot == top) return true;
        slot = parent(slot);
    }
    return false;
}

Slot Tree::prepare_slot() {
    if (vacant_ != no_slot) return vacant_;
    make_room(occupants_);
    make_room(links_);
    return slot_count();
}

void Tree::prepare_slots(std::size_t count) {
    make_room(occupants_, count);
    make_room(links_, count);
}

Slot Tree::occupy(Row row) noexcept {
    ++size_;
    if (vacant_ == no_slot) {
        occupants_.push_back({first_generation_, row});
        links_.emplace_back();
        return slot_count() - 1;
    }
    const Slot slot = vacant_;
    vacant_ = links_[slot].next;
    links_[slot] = {};
    occupants_[slot].row = row;
    return slot;
}

void Tree::vacate(Slot slot) noexcept {
    --size_;
    occupants_[slot].row = no_row;
    const Generation generation = ++occupants_[slot].generation;
    highest_generation_ = std::max(highest_generation_, generation);
    // A slot whose count would wrap round is retired, or an old handle could come back to life.
    if (generation == std::numeric_limits<Generation>::max()) return;
    links_[slot].next = vacant_;
    vacant_ = slot;
}

void Tree::link(Slot slot, Slot parent, Slot next) noexcept {
    ++version_;
    Links& links = links_[slot];
    Slot& first = links_[parent].first_child;
    links.parent = parent;
    links.next = next;
    if (first == no_slot) {
        first = links.previous = slot;
        return;
    }
    Links& after = links_[next == no_slot ? first : next];
    links.previous = after.previous;
    after.previous = slot;
    (next == first ? first : links_[links.previous].next) = slot;
}

void Tree::unlink(Slot slot) noexcept {
    ++version_;
    const Links& links = links_[slot];
    Slot& first = links_[links.parent].first_child;
    links_[links.next == no_slot ? first : links.next].previous = links.previous;
    (slot == first ? first : links_[links.previous].next) = links.next;
}

}  // namespace bough::detail
