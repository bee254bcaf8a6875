#pragma once

#include <bough/framework/detail/bits.hpp>

#include <span>
#include <vector>

namespace bough::detail {

/// Some rows, a bit each.
class RowSet {
public:
    Row block_count() const { return static_cast<Row>(masks_.size()); }
    Mask block(Row index) const { return index < masks_.size() ? masks_[index] : 0; }

    /// Whether nothing has been added since `clear`.
    bool untouched() const { return untouched_; }

    /// The first member in [row, end), else `end`.
    Row next(Row row, Row end) const {
        for (; row < end && block_of(row) < masks_.size(); row += block_rows - bit_of(row)) {
            const Mask rest = masks_[block_of(row)] >> bit_of(row);
            if (rest != 0) return std::min(end, row + lowest_bit(rest));
        }
        return end;
    }

    /// After this, adding rows up to that one cannot throw.
    void prepare(Row row) {
        if (block_of(row) >= masks_.size()) masks_.resize(block_of(row) + 1);
    }

    void add(Row row) { add(block_of(row), mask_of(row)); }
    void add(Row index, Mask rows) {
        prepare(index * block_rows);
        masks_[index] |= rows;
        untouched_ = false;
    }

    void remove(Row row) noexcept {
        if (block_of(row) < masks_.size()) masks_[block_of(row)] &= ~mask_of(row);
    }

    void clear() noexcept;
    std::size_t count() const;

    /// The set once each row has become `new_rows[row]`, or has gone if that is `no_row`.
    RowSet renumbered(std::span<const Row> new_rows) const;

private:
    std::vector<Mask> masks_;
    bool untouched_ = true;
};

}  // namespace bough::detail
