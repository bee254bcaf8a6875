#pragma once

#include <bough/scenegraph/detail/storage/tree.hpp>

#include <deque>
#include <string>
#include <vector>

namespace bough::detail {

/// Nodes' names. Each stays at one address, and a scene without names pays nothing.
class Names {
public:
    const std::string& of(Slot slot) const { return texts_[slot < index_.size() ? index_[slot] : unnamed]; }

    /// Changes nothing if it throws.
    void set(Slot slot, std::string name) {
        if (name.empty()) return clear(slot);
        if (slot >= index_.size()) index_.resize(slot + 1, unnamed);
        if (index_[slot] == unnamed) index_[slot] = take_entry();
        texts_[index_[slot]] = std::move(name);
    }

    void clear(Slot slot) noexcept {
        if (slot >= index_.size() || index_[slot] == unnamed) return;
        std::string{}.swap(texts_[index_[slot]]);
        spare_.push_back(index_[slot]);
        index_[slot] = unnamed;
    }

private:
    static constexpr std::uint32_t unnamed = 0;

    std::uint32_t take_entry() {
        if (spare_.empty()) {
            if (spare_.capacity() <= texts_.size()) spare_.reserve(2 * texts_.size());  // For `clear`.
            texts_.emplace_back();
            return static_cast<std::uint32_t>(texts_.size() - 1);
        }
        const std::uint32_t entry = spare_.back();
        spare_.pop_back();
        return entry;
    }

    std::deque<std::string> texts_{""};
    std::vector<std::uint32_t> index_;
    std::vector<std::uint32_t> spare_;
};

}  // namespace bough::detail
