// How a column keeps its loose components in the order of their rows.
#include <bough/scenegraph/detail/storage/column.hpp>

#include <bough/framework/detail/dispatch/pin.hpp>

#include <utility>

namespace bough::detail {
namespace {

// Two ways to give the new blocks the places of an old one's loose components. Each returns the strays.
std::size_t carry_over_pieces(const Block& old, Row index, const Renumbering& renumbering, std::size_t stride,
                              std::vector<Block>& blocks) {
    std::size_t strays = 0;
    renumbering.for_each_piece(index, old.loose(), [&](Mask piece, Row to, Mask moved) {
        const Row from_bit = lowest_bit(piece);
        while (piece != 0) {
            const Mask rows = old.first_array(piece, stride);
            strays += blocks[to].reserve(rows >> from_bit << lowest_bit(moved),
                                         old.place(lowest_bit(rows), stride), stride);
            piece &= ~rows;
        }
    });
    return strays;
}

std::size_t carry_over_rows(const Block& old, Row index, const Renumbering& renumbering, std::size_t stride,
                            std::vector<Block>& blocks) {
    for (const Row bit : Bits{old.loose()}) {
        const Row row = renumbering[index * block_rows + bit];
        Block& block = blocks[block_of(row)];
        if (!block.table) block.scatter(stride);
        (*block.table)[bit_of(row)] = old.place(bit, stride);
        block.reserved |= mask_of(row);
    }
    return count_bits(old.loose());
}

}  // namespace

Column::Renumbered Column::renumber(const Renumbering& renumbering) const {
    const Row row_count = renumbering.row_count();
    Renumbered result;
    result.writes = {.readers = writes.readers,
                     .all = writes.all,
                     .latest = writes.latest,
                     .rows = renumbering.apply(writes.rows)};
    if (writes.watched()) result.writes.rows.prepare(row_count);
    if (size_ == 0) return result;

    std::vector<Block>& blocks = result.blocks;
    blocks.resize(block_of(row_count) + 1);
    const bool is_dense = type_.stride != 0 && size_ > row_count / 4;  // Or its blocks need few tables.
    const auto carry_over = renumbering.is_shuffle() && is_dense ? carry_over_rows : carry_over_pieces;
    for_each_block([&](Row index) {
        renumbering.for_each_piece(index, blocks_[index].settled,
                                   [&](Mask /*piece*/, Row to, Mask moved) { blocks[to].settled |= moved; });
        result.strays += carry_over(blocks_[index], index, renumbering, type_.stride, blocks);
    });

    result.occupied.prepare(block_of(row_count));
    for (Row index = 0; index < blocks.size(); ++index) {
        blocks[index].present = blocks[index].settled | blocks[index].reserved;
        if (blocks[index].present != 0) result.occupied.add(index);
    }
    return result;
}

void Column::adopt(Renumbered&& renumbered) noexcept {
    blocks_ = std::move(renumbered.blocks);
    block_count_ = static_cast<Row>(blocks_.size());
    occupied_ = std::move(renumbered.occupied);
    writes = std::move(renumbered.writes);
    solid_count_ = 0;
    strays_ = renumbered.strays;
    in_row_order_ = false;
    pass_ = {.was_cut_short = pass_.was_cut_short || pass_.next_block != no_row};
    open_block_ = no_row;
}

void Column::tidy(std::size_t most) {
    if (type_.stride == 0) return;
    if (Pin::any()) return reuse_holes();
    if (pass_.was_cut_short) most = no_row;  // Or it might never get to the end, and free the old pages.
    if (pass_.next_block == no_row) begin_pass();
    for (std::size_t moved = 0; moved < most; ++pass_.next_block) {
        pass_.next_block = next_occupied(std::min(pass_.next_block, block_count_), block_count_);
        if (pass_.next_block == block_count_) return end_pass();
        const Mask rows = blocks_[pass_.next_block].loose();
        gather(pass_.next_block, rows);
        moved += count_bits(rows);
    }
}

std::vector<AlignedBytes> Column::move_out() {
    std::vector<AlignedBytes> old_memory;
    if (type_.stride == 0 || size_ == 0) return old_memory;
    old_memory.reserve(segments_.size() + arena_.page_count());
    move_segments_out(old_memory);

    begin_pass();
    for_each_block([&](Row index) { gather(index, blocks_[index].loose()); });
    for (std::size_t page = 0; page < pass_.old_pages; ++page)
        old_memory.push_back(arena_.release_page(page));
    end_pass();
    return old_memory;
}

void Column::begin_pass() {
    // The root's row is usually empty. Leaving room for it starts each full block on a cache line.
    const bool is_large = size_ > 16 * std::size_t{block_rows} && !is_steady();
    const std::size_t old_pages = arena_.page_count();
    arena_.start_afresh(is_steady() ? block_rows : size_,
                        is_large ? (block_rows - count_bits(block(0).present)) % block_rows : 0);
    pass_ = {0, old_pages};
    ++holes_;  // It is not gapless meanwhile.
    solid_count_ = after_last_ = 0;
    open_block_ = no_row;
    in_row_order_ = true;
}

// Moves some of a block's components, with all its loose ones among them, to the end of the arena.
void Column::gather(Row index, Mask rows) {
    Block& block = blocks_[index];
    if (rows == 0) return block.forget_places();
    homes_.anchor.advance_epoch();
    open_block_ = no_row;

    // Where a move may throw, the block's own table follows each component.
    Block::Table places;
    if (!block.table && type_.relocate == nullptr) block.scatter(type_.stride);
    Block::Table& table = block.table ? *block.table : places;
    for (const Row bit : Bits{block.table ? rows & block.settled : rows})
        table[bit] = at(index * block_rows + bit);
    std::byte* target = arena_.allocate(count_bits(rows));
    type_.gather(table.data(), rows, target, type_);

    block.first = target;
    block.table.reset();
    block.reserved = rows;
    block.settled &= ~rows;
    const Row after = (index + 1) * block_rows - static_cast<Row>(std::countl_zero(rows));
    if (std::exchange(after_last_, after) > index * block_rows) in_row_order_ = false;
}

void Column::end_pass() noexcept {
    arena_.drop_pages(pass_.old_pages);
    pass_ = {};
    uses_since_erase_ = strays_ = holes_ = 0;
    for (std::size_t page = 0; page < arena_.page_count(); ++page)
        holes_ += arena_.array(page).size() / type_.stride;
    for_each_block([&](Row index) {
        holes_ -= count_bits(blocks_[index].loose());
        if (blocks_[index].table) strays_ += count_bits(blocks_[index].reserved);
    });

    const Row page_blocks = blocks_in_a_page(type_.stride);
    for (std::size_t page = 0;; ++solid_count_) {
        const Row index = solid_count_ + 1;
        const Block& next = block(index);
        if ((next.present & next.reserved) != all_rows || next.table) return;
        if ((index & (page_blocks - 1)) == 0) {
            ++page;
            if (page >= arena_.page_count() || next.first != arena_.array(page).data()) return;
        } else if (index > 1 && next.first != blocks_[index - 1].first + type_.stride * block_rows) {
            return;
        }
    }
}

void Column::reuse_holes() {
    if (!mostly_holes()) return;
    pass_ = {};
    open_block_ = no_row;
    solid_count_ = 0;
    for (Block& block : blocks_) {
        if (block.reserved != block.loose() && !block.table) block.scatter(type_.stride);
        block.reserved = block.loose();
        if (block.reserved == 0) block.forget_places();
    }
    std::vector<std::byte*> taken;
    taken.reserve(size_);
    for (const Block& block : blocks_) {
        for (const Row bit : Bits{block.reserved}) taken.push_back(block.place(bit, type_.stride));
    }
    arena_.reuse_all_but(std::move(taken));
    holes_ = 1;  // It is not gapless, and is still to be tidied.
    strays_ = size_ + block_rows;
}

}  // namespace bough::detail
