#pragma once

#include <bough/scenegraph/columnar/rows.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace bough::detail {

/// Counts the nodes that have had a slot, so that a handle can tell whether its own is still there.
using Generation = std::uint32_t;

/// Lets the next `count` calls of `push_back` succeed, so that an edit can allocate first and change things
/// after.
template <class T>
void make_room(std::vector<T>& items, std::size_t count = 1) {
    if (count > items.capacity() - items.size())
        items.reserve(items.size() + std::max(count, items.size() / 2 + 8));
}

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
    Slot next_sibling(Slot slot) const { return links_[slot].next; }
    Slot previous_sibling(Slot slot) const {
        return first_child(parent(slot)) == slot ? no_slot : links_[slot].previous;
    }

    /// The node after `slot` in the pre-order of `top`'s subtree.
    Slot next_below(Slot top, Slot slot) const;

    /// Takes as many steps as the depth of `slot` or the size of the subtree, whichever is less.
    bool subtree_contains(Slot top, Slot slot) const;

    /// The slot that `occupy` will use. After this, `occupy` cannot throw.
    Slot prepare_slot();
    void prepare_slots(std::size_t count);
    Slot occupy(Row row) noexcept;

    /// `occupy`, and `link` as the last child.
    Slot add_child(Row row, Slot parent) noexcept {
        if (vacant_ != no_slot) {
            const Slot reused = occupy(row);
            link(reused, parent);
            return reused;
        }
        const Slot slot = slot_count();
        Slot& first = links_[parent].first_child;
        const Slot last = first == no_slot ? slot : std::exchange(links_[first].previous, slot);
        (first == no_slot ? first : links_[last].next) = slot;
        occupants_.push_back({first_generation_, row});
        links_.push_back({.parent = parent, .previous = last});
        ++size_;
        ++version_;
        return slot;
    }

    /// The node must be unlinked and childless.
    void vacate(Slot slot) noexcept;

    /// Makes it the last child, or puts it in front of `next`.
    void link(Slot slot, Slot parent, Slot next = no_slot) noexcept;
    void unlink(Slot slot) noexcept;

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
    std::size_t size_ = 0;
    std::uint64_t version_ = 0;
    Generation first_generation_;
    Generation highest_generation_;
};

}  // namespace bough::detail
