#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/rows.hpp>

#include <memory>
#include <span>

namespace bough::columnar {

/// One direction of a relation: for each slot, the slots that it leads to, oldest first.
///
/// Most nodes have one neighbour or none, and that lies in the slot's own `head`. Only the others have a
/// list.
class Adjacency {
public:
    /// Set in a head that is the number of a list, and in `no_slot`.
    static constexpr Slot list_bit = Slot{1} << 31;

    Adjacency();
    Adjacency(const Adjacency& other);
    Adjacency& operator=(const Adjacency&) = delete;
    ~Adjacency();

    /// How many slots have a neighbour, and a bound on those slots.
    std::size_t size() const { return size_; }
    Slot end() const { return static_cast<Slot>(heads_.size()); }

    bool has_lists() const { return !lists_.empty(); }

    Slot head(Slot from) const { return from < heads_.size() ? heads_[from] : no_slot; }
    void prefetch(Slot from) const { BOUGH_PREFETCH(heads_.data() + std::min(from, end())); }
    static bool is_list(Slot head) { return head - list_bit < no_slot - list_bit; }

    /// With `no_slot` in the place of some that were removed.
    std::span<const Slot> neighbours(Slot from) const {
        const Slot first = head(from);
        if (is_list(first)) return lists_[first - list_bit].items;
        return first == no_slot ? std::span<const Slot>{} : std::span{&heads_[from], 1};
    }

    std::size_t count(Slot from) const;

    /// Quick, and never wrong when it says no.
    bool may_contain(Slot from, Slot to) const {
        const Slot first = head(from);
        return is_list(first) ? (lists_[first - list_bit].sketch & mask_of(to)) != 0 : first == to;
    }

    bool contains(Slot from, Slot to) const {
        if (to == no_slot || !may_contain(from, to)) return false;
        return !is_list(head(from)) || lists_[head(from) - list_bit].find(to) != neighbours(from).size();
    }

    /// It must not be there yet. Changes nothing if it throws.
    void add(Slot from, Slot to);
    /// It must be there.
    void remove(Slot from, Slot to) noexcept;
    /// The same.
    void move_to_end(Slot from, Slot to);
    void clear(Slot from) noexcept;

private:
    struct Positions;

    struct List {
        std::vector<Slot> items;
        Mask sketch = 0;  ///< The `mask_of` each item, which settles most searches for another.
        std::uint32_t gaps = 0;
        Slot next_spare = no_slot;
        mutable std::unique_ptr<Positions> positions;  ///< Built by the first search of a long list.

        std::size_t find(Slot item) const noexcept;
    };

    std::vector<Slot> heads_;
    std::vector<List> lists_;
    Slot spare_list_ = no_slot;
    std::size_t size_ = 0;
};

}  // namespace bough::columnar
