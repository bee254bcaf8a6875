#pragma once

#include <bough/scenegraph/detail/storage/anchor.hpp>
#include <bough/scenegraph/detail/storage/layout.hpp>

namespace bough::detail {

/// What a scene's columns share with its Kinds.
struct Homes {
    Homes(Anchor& scene, const Tree& nodes, const Layout& rows) : anchor{scene}, tree{nodes}, layout{rows} {}

    Home of(Slot slot) const { return slot < by_slot.size() ? by_slot[slot] : Home{}; }

    void invalidate(Slot slot) noexcept {
        if (slot < by_slot.size()) by_slot[slot].age = Home::no_age;
    }

    Anchor& anchor;
    const Tree& tree;
    const Layout& layout;
    std::vector<Home> by_slot;

    /// The rows that have gained or lost a steady component since they last settled.
    RowSet unsettled;

    /// Whether the kinds hold exactly the steady components that a traversal sees.
    bool are_current = true;

    /// Set by whatever may have left a column to be settled or tidied.
    bool chores_due = false;
};

}  // namespace bough::detail
