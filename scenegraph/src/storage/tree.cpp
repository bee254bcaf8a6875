#include <bough/scenegraph/detail/storage/tree.hpp>

namespace bough::detail {

Tree::Tree(Generation first_generation)
    : occupants_{{first_generation, 0}},
      links_(1),
      first_generation_{first_generation},
      highest_generation_{first_generation} {}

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

void Tree::prepare_slots(std::size_t count) {
    make_room(occupants_, count);
    make_room(links_, count);
}

}  // namespace bough::detail
