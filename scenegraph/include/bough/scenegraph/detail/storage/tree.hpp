#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/rows.hpp>
#include <bough/scenegraph/detail/storage/memory.hpp>

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace bough::detail {

/// Counts the nodes that have had a slot, so that a handle can tell whether its own is still there.
using Generation = std::uint32_t;

/// The truth about a scene's structure: who is whose child, and in which order.
class Tree {
public:
    explicit Tree(Generation first_generation);

    /// With the root.
    std::size_t size() const { return size_; }
    Slot slot_count() const { return static_cast<Slot>(occupants_.size()); }
    Generation highest_generation() const { return highest_generation_; }

    /// Changes with every link.
    std::uint64_t version() const { return version_; }

    Generation generation(Slot slot) const { return occupants_[slot].generation; }
    Row row(Slot slot) const { return occupants_[slot].row; }
    void set_row(Slot slot, Row row) { occupants_[slot].row = row; }

    Slot parent(Slot slot) const { return links_[slot].parent; }
    Slot first_child(Slot slot) const { return links_[slot].first_child; }
    Slot last_child(Slot slot) const {
        return first_child(slot) == no_slot ? no_slot : links_[first_child(slot)].previous;
    }
    Slot next_sibling(Slot slot) const { return links_[slot].next; }
    Slot previous_sibling(Slot slot) const {
        return first_child(parent(slot)) == slot ? no_slot : links_[slot].previous;
    }

    /// The node after `slot` in the pre-order of `top`'s subtree.
    Slot next_below(Slot top, Slot slot) const;

    /// Takes as many steps as the depth of `slot` or the size of the subtree, whichever is less.
    bool subtree_contains(Slot top, Slot slot) const;

    /// The slot that `add_child` will use. After this, that cannot throw.
    Slot prepare_slot() {
        if (vacant_ != no_slot) return vacant_;
        if (occupants_.size() == occupants_.capacity() || links_.size() == links_.capacity())
            prepare_slots(1);
        return slot_count();
    }
    Slot next_vacant() const { return vacant_; }
    void prepare_slots(std::size_t count);

    /// Makes a node, as the last child.
    [[BOUGH_ALWAYS_INLINE]] Slot add_child(Row row, Slot parent) noexcept {
        Slot slot = vacant_;
        if (slot != no_slot) {
            vacant_ = links_[slot].next;
            occupants_[slot].row = row;
        } else {
            slot = slot_count();
            occupants_.push_back({first_generation_, row});
            links_.emplace_back();
        }
        ++size_;
        link(slot, parent);
        return slot;
    }

    /// No node that stays may be linked to it.
    void vacate(Slot slot) noexcept {
        links_[slot].first_child = no_slot;
        --size_;
        occupants_[slot].row = no_row;
        const Generation generation = ++occupants_[slot].generation;
        highest_generation_ = std::max(highest_generation_, generation);
        // A slot whose count would wrap round is retired, or an old handle could come back to life.
        if (generation != std::numeric_limits<Generation>::max())
            links_[slot].next = std::exchange(vacant_, slot);
    }

    /// Makes it the last child, or puts it in front of `next`.
    [[BOUGH_ALWAYS_INLINE]] void link(Slot slot, Slot parent, Slot next = no_slot) noexcept {
        ++version_;
        Links& links = links_[slot];
        Slot& first = links_[parent].first_child;
        links.parent = parent;
        links.next = next;
        if (first == no_slot) {
            first = links.previous = slot;
            return;
        }
        links.previous = std::exchange(links_[next == no_slot ? first : next].previous, slot);
        (next == first ? first : links_[links.previous].next) = slot;
    }

    void unlink(Slot slot) noexcept {
        ++version_;
        const Links& links = links_[slot];
        Slot& first = links_[links.parent].first_child;
        links_[links.next == no_slot ? first : links.next].previous = links.previous;
        (slot == first ? first : links_[links.previous].next) = links.next;
    }

    /// Has the processor fetch what an edit of that node will need.
    [[BOUGH_ALWAYS_INLINE]] void prefetch(Slot slot) const {
        prefetch_generation(slot);
        BOUGH_PREFETCH(&links_[slot]);
    }
    [[BOUGH_ALWAYS_INLINE]] void prefetch_generation(Slot slot) const { BOUGH_PREFETCH(&occupants_[slot]); }

private:
    struct Occupant {
        Generation generation;
        Row row;  ///< `no_row` while vacant.
    };

    struct Links {
        Slot parent = no_slot;
        Slot first_child = no_slot;
        Slot next = no_slot;      ///< In a vacant slot, the next vacant one.
        Slot previous = no_slot;  ///< In a first child, the last.
    };

    std::vector<Occupant> occupants_;
    std::vector<Links> links_;
    Slot vacant_ = no_slot;
    std::size_t size_ = 1;
    std::uint64_t version_ = 0;
    Generation first_generation_;
    Generation highest_generation_;
};

}  // namespace bough::detail
