#include <bough/framework/detail/row_set.hpp>

#include <utility>

namespace bough::detail {

void RowSet::clear() noexcept {
    if (!std::exchange(untouched_, true)) std::ranges::fill(masks_, 0);
}

std::size_t RowSet::count() const {
    std::size_t rows = 0;
    for (const Mask mask : masks_) rows += count_bits(mask);
    return rows;
}

RowSet RowSet::renumbered(std::span<const Row> new_rows) const {
    RowSet result;
    result.masks_.resize(block_of(static_cast<Row>(new_rows.size())) + 1);
    result.untouched_ = untouched_;
    for (Row index = 0; index < block_count(); ++index) {
        for (const Row bit : Bits{masks_[index]}) {
            const Row row = new_rows[index * block_rows + bit];
            if (row != no_row) result.masks_[block_of(row)] |= mask_of(row);
        }
    }
    return result;
}

}  // namespace bough::detail
