#include <bough/scenegraph/columnar/row_set.hpp>

namespace bough::columnar {

std::size_t RowSet::count() const {
    std::size_t total = 0;
    for_each_block([&](Row /*index*/, Mask rows) { total += count_bits(rows); });
    return total;
}

void RowSet::grow(Row block_count) {
    used_blocks_.resize(block_of(block_count) + 1);
    masks_.resize(block_count);
}

void RowSet::add(const RowSet& other) {
    other.for_each_block([&](Row index, Mask rows) { add(index, rows); });
}

Row RowSet::first_from_block(Row index, Row end) const {
    const Row stop = std::min(static_cast<Row>(masks_.size()), block_of(end) + 1);
    while (index < stop) {
        if (masks_[index] != 0) return index * block_rows + lowest_bit(masks_[index]);
        const Mask later = used_blocks_[block_of(index)] >> bit_of(index) >> 1;
        index += later != 0 ? 1 + lowest_bit(later) : block_rows - bit_of(index);
    }
    return end;
}

void RowSet::clear() noexcept {
    if (untouched_) return;
    for_each_block([&](Row index, Mask /*rows*/) { masks_[index] = 0; });
    std::ranges::fill(used_blocks_, 0);
    untouched_ = true;
}

}  // namespace bough::columnar
