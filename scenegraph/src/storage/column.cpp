#include <bough/scenegraph/detail/storage/column.hpp>

#include <bough/framework/detail/dispatch/pin.hpp>

#include <utility>

namespace bough::detail {

Column::~Column() {
    if (Pin::any()) for_each_row([&](Row row) { Pin::note_destroyed(at(row), type_.stride); });
    if (type_.destroy != nullptr) for_each_row([&](Row row) { type_.destroy(at(row), type_); });
}

Column& Column::none() {
    static auto* const empty =
        new Column{*new TypeInfo, 0};  // Never freed: a static Scene may need it during exit.
    return *empty;
}

Row Column::next_shown(Row row, Row end) const {
    for (; row < end; row = block_rows * next_occupied(block_of(row) + 1, block_of(end) + 1)) {
        const Mask rest = block(block_of(row)).visible() >> bit_of(row);
        if (rest != 0) return std::min(end, row + lowest_bit(rest));
    }
    return end;
}

void Column::extend_to(Row block_index) {
    if (block_index < block_count_) return;
    occupied_.prepare(block_index);
    if (writes.watched()) writes.rows.prepare(block_index * block_rows);
    blocks_.resize(block_index + 1);
    block_count_ = block_index + 1;
}

void Column::insert(Row row, void* value, bool hidden) {
    const Row index = block_of(row);
    extend_to(index);
    Block& block = blocks_[index];
    if (hidden && block.hidden == 0) blocks_with_hidden_.push_back(index);
    const bool has_place = (block.reserved & mask_of(row)) != 0;
    std::byte* place = has_place ? block.place(bit_of(row), type_.stride) : arena_.allocate(1);
    if (!has_place) {
        ++holes_;
        strays_ += block.reserve(mask_of(row), place, type_.stride);
    }
    type_.move_construct(place, value, type_);
    --holes_;
    ++size_;
    in_group_order = false;
    if (block.present == 0) occupied_.add(index);
    block.present |= mask_of(row);
    if (hidden) block.hidden |= mask_of(row);
    writes.mark(row);
}

std::byte* Column::insert_array(Row begin, Row end, const std::function<void(void*)>& construct) {
    extend_to(block_of(end - 1));
    std::byte* places = arena_.allocate(end - begin);
    holes_ += end - begin;
    for (Row row = begin; row < end; row = end_in_block(row, end)) {
        blocks_with_hidden_.push_back(block_of(row));
        strays_ += blocks_[block_of(row)].reserve(mask_between(row, end_in_block(row, end)),
                                                  places + type_.stride * (row - begin), type_.stride);
    }
    construct(places);

    for (Row row = begin; row < end; row = end_in_block(row, end)) {
        Block& block = blocks_[block_of(row)];
        const Mask rows = mask_between(row, end_in_block(row, end));
        block.present |= rows;
        block.hidden |= rows;
        writes.mark(block_of(row), rows);
        occupied_.add(block_of(row));
    }
    holes_ -= end - begin;
    size_ += end - begin;
    in_group_order = false;
    return places;
}

void Column::replace(Row row, void* value) {
    writes.mark(row);
    Pin::note_replaced(at(row), type_.stride);
    type_.replace(at(row), value, type_);
}

void Column::erase(Row row) noexcept {
    std::byte* component = at(row);
    Block& block = blocks_[block_of(row)];
    block.present &= ~mask_of(row);
    if (block.present == 0) occupied_.remove(block_of(row));
    solid_end_ = std::min(solid_end_, block_of(row));
    writes.mark(block_of(row), mask_of(row));
    --size_;
    in_group_order = false;
    ++holes_;
    Pin::note_destroyed(component, type_.stride);
    if (type_.destroy != nullptr) type_.destroy(component, type_);
}

void Column::reveal() noexcept {
    for (const Row index : blocks_with_hidden_) blocks_[index].hidden = 0;
    blocks_with_hidden_.clear();
}

void Column::watch() {
    writes.rows.prepare(block_count_ * block_rows);
    ++writes.readers;
}

Column::Renumbered Column::renumber(std::span<const Row> new_rows, Row row_count) const {
    Renumbered result;
    result.writes = {.readers = writes.readers,
                     .all = writes.all,
                     .latest = writes.latest < new_rows.size() ? new_rows[writes.latest] : no_row,
                     .rows = writes.rows.renumbered(new_rows)};
    if (writes.watched()) result.writes.rows.prepare(row_count);
    if (size_ == 0) return result;

    result.blocks.resize(block_of(row_count) + 1);
    result.occupied.prepare(block_of(row_count));
    for (Row index = 0; index < block_count_; ++index) {
        const Block& old = blocks_[index];
        for (Mask rest = old.present; rest != 0;) {
            // A stretch of components that lie side by side, and whose new rows follow each other in one
            // block.
            const Row bit = lowest_bit(rest);
            const Row* rows = &new_rows[index * block_rows + bit];
            const Row most =
                std::min(static_cast<Row>(std::countr_one(rest >> bit)), block_rows - bit_of(rows[0]));
            Row count = 1;
            while (count < most && rows[count] == rows[0] + count) ++count;
            count = old.side_by_side(bit, count, type_.stride);
            rest &= ~mask_between(bit, bit + count);

            Block& block = result.blocks[block_of(rows[0])];
            const Mask stretch = mask_between(rows[0], rows[0] + count);
            result.strays += block.reserve(stretch, old.place(bit, type_.stride), type_.stride);
            block.present |= stretch;
            result.occupied.add(block_of(rows[0]));
        }
    }
    return result;
}

void Column::adopt(Renumbered&& renumbered) noexcept {
    blocks_ = std::move(renumbered.blocks);
    block_count_ = static_cast<Row>(blocks_.size());
    occupied_ = std::move(renumbered.occupied);
    writes = std::move(renumbered.writes);
    solid_end_ = 0;
    strays_ = renumbered.strays;
    in_group_order = false;
}

void Column::tidy(std::span<const Mask> ahead) {
    if (type_.stride == 0) return;
    if (Pin::any()) return reuse_holes();
    in_group_order = false;
    solid_end_ = 0;
    // The root's row is usually empty. Leaving room for it starts each full block on a cache line.
    const std::size_t lead =
        ahead.empty() && size_ > 16 * std::size_t{block_rows} ? block_rows - count_bits(block(0).present) : 0;
    const std::size_t old_pages = arena_.add_page(size_, lead);
    ++holes_;  // Should a move throw, there will be gaps.
    const auto rows_ahead = [&](Row index) { return index < ahead.size() ? ahead[index] : 0; };
    for (Row index = 0; index < block_count() && index < ahead.size(); ++index)
        gather(blocks_[index], ahead[index]);
    for (Row index = 0; index < block_count(); ++index) {
        Block& block = blocks_[index];
        gather(block, block.present & ~rows_ahead(index));
        block.reserved = block.present;
        if (block.present == 0) block.table.reset();
    }
    arena_.drop_pages(old_pages);
    strays_ = 0;
    holes_ = 0;
    solid_end_ = 1 + solid_blocks(1, block_count_);
}

void Column::gather(Block& block, Mask rows) {
    if (rows == 0) return;
    if (!block.table) block.scatter(type_.stride);
    std::byte* target = arena_.allocate(count_bits(rows));
    type_.gather(block.table->data(), rows, target, type_);
    if (rows != block.present) return;
    block.first = target;
    block.reserved = rows;
    block.table.reset();
}

void Column::reuse_holes() {
    if (!mostly_holes()) return;
    solid_end_ = 0;
    for (Block& block : blocks_) {
        if (block.reserved != block.present && !block.table) block.scatter(type_.stride);
        block.reserved = block.present;
        if (block.present == 0) block.table.reset();
    }
    std::vector<std::byte*> taken;
    taken.reserve(size_);
    for_each_row([&](Row row) { taken.push_back(at(row)); });
    arena_.reuse_all_but(std::move(taken));
    holes_ = 1;  // It is not gapless, and is still to be tidied.
    strays_ = size_ + block_rows;
}

}  // namespace bough::detail
