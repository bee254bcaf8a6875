#include <bough/scenegraph/detail/storage/renumbering.hpp>

#include <bough/scenegraph/detail/storage/memory.hpp>

#include <numeric>

namespace bough::detail {

Renumbering::Renumbering(Row old_row_count) : blocks_(block_of(old_row_count) + 1) {
    make_room(new_rows_, old_row_count + 1);
    new_rows_.resize(old_row_count + 1);
}

void Renumbering::add(Row begin, Row end) noexcept {
    while (begin < end) {
        const Row count = std::min(end_in_block(begin, end) - begin, block_rows - bit_of(row_count_));
        blocks_[block_of(begin)].living |= mask_between(begin, begin + count);
        blocks_[block_of(begin)].starts |= mask_of(begin);
        std::iota(&new_rows_[begin], &new_rows_[begin] + count, row_count_);
        ++piece_count_;
        begin += count;
        row_count_ += count;
    }
}

RowSet Renumbering::apply(const RowSet& rows) const {
    RowSet result;
    rows.for_each_block([&](Row index, Mask members) {
        for_each_piece(index, members, [&](Mask /*piece*/, Row to, Mask moved) { result.add(to, moved); });
    });
    return result;
}

}  // namespace bough::detail
