#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/rows.hpp>

#include <vector>

namespace bough::columnar {

/// Some rows, a bit each. A second bit for each block lets it skip, and clear, 4,096 empty rows at a time.
class RowSet {
public:
    Mask block(Row index) const { return index < masks_.size() ? masks_[index] : 0; }
    bool contains(Row row) const { return (block(block_of(row)) & mask_of(row)) != 0; }

    /// Whether nothing has been added since `clear`.
    bool untouched() const { return untouched_; }

    std::size_t count() const;

    /// The first member in [row, end), else `end`.
    Row next(Row row, Row end) const {
        if (row >= end) return end;
        const Mask rest = block(block_of(row)) >> bit_of(row);
        return std::min(end, rest != 0 ? row + lowest_bit(rest) : first_from_block(block_of(row) + 1, end));
    }

    /// Calls `use(index, rows)` for each block that has members, in order.
    template <class Use>
    void for_each_block(const Use& use) const {
        for (Row group = 0; !untouched_ && group < used_blocks_.size(); ++group) {
            for (const Row bit : Bits{used_blocks_[group]}) {
                const Row index = group * block_rows + bit;
                if (block(index) != 0) use(index, masks_[index]);
            }
        }
    }

    template <class Use>
    void for_each(const Use& use) const {
        for_each_block([&](Row index, Mask rows) {
            for (const Row bit : Bits{rows}) use(index * block_rows + bit);
        });
    }

    /// After this, adding rows up to that one cannot throw.
    void prepare(Row row) {
        if (block_of(row) >= masks_.size()) grow(block_of(row) + 1);
    }

    void add(Row row) { add(block_of(row), mask_of(row)); }
    void add(Row index, Mask rows) {
        prepare(index * block_rows);
        add_prepared(index, rows);
    }
    void add(const RowSet& other);

    [[BOUGH_ALWAYS_INLINE]] void add_prepared(Row index, Mask rows) noexcept {
        masks_[index] |= rows;
        used_blocks_[block_of(index)] |= mask_of(index);
        untouched_ = false;
    }

    void remove(Row row) noexcept {
        if (block_of(row) < masks_.size()) masks_[block_of(row)] &= ~mask_of(row);
    }

    void clear() noexcept;

private:
    void grow(Row block_count);
    Row first_from_block(Row index, Row end) const;

    std::vector<Mask> masks_;
    std::vector<Mask> used_blocks_;  ///< Those that may have members.
    bool untouched_ = true;
};

}  // namespace bough::columnar
