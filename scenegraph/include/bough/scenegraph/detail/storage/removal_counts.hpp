#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/rows.hpp>

#include <array>
#include <memory>
#include <vector>

namespace bough::detail {

/// How often each slot has had a component of one type removed. A Ref is false once its count has changed.
/// It is paged, so that a type that is seldom removed costs next to nothing.
class RemovalCounts {
public:
    [[BOUGH_ALWAYS_INLINE]] std::uint64_t of(Slot slot) const {
        if (slot >= end_) [[likely]] {
            return 0;
        }
        const Page* page = pages_[block_of(slot)].get();
        return page != nullptr ? (*page)[bit_of(slot)] : 0;
    }

    /// After this, `count_one` cannot throw for that slot.
    void prepare(Slot slot) {
        if (block_of(slot) >= pages_.size()) pages_.resize(block_of(slot) + 1);
        end_ = std::max(end_, slot + 1);
        if (!pages_[block_of(slot)]) pages_[block_of(slot)] = std::make_unique<Page>();
    }

    void count_one(Slot slot) {
        prepare(slot);
        ++(*pages_[block_of(slot)])[bit_of(slot)];
    }

private:
    using Page = std::array<std::uint64_t, block_rows>;

    std::vector<std::unique_ptr<Page>> pages_;
    Slot end_ = 0;  ///< No slot from this one on has a count.
};

}  // namespace bough::detail
