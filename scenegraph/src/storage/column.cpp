#include <bough/scenegraph/detail/storage/column.hpp>

#include <bough/framework/detail/dispatch/pin.hpp>

#include <utility>

namespace bough::detail {

Column::~Column() {
    if (is_steady()) homes_.anchor.shortcuts.remove(key_);
    if (Pin::any()) for_each_row([&](Row row) { Pin::note_destroyed(at(row), type_.stride); });
    if (type_.destroy != nullptr) for_each_row([&](Row row) { type_.destroy(at(row), type_); });
}

Column& Column::none() {
    // Never freed: a static Scene may need it during exit.
    static auto* const empty =
        new Column{*new TypeInfo, 0, *new Homes{*new Anchor, *new Tree{1}, *new Layout}};
    return *empty;
}

Row Column::solid_blocks(Row index, Row most) const {
    if (index - 1 < solid_count_) {
        const Row page_blocks = blocks_in_a_page(type_.stride);
        return std::min({most, solid_count_ + 1 - index, page_blocks - (index & (page_blocks - 1))});
    }
    for (Row count = 0; count < most; ++count) {
        const Block& next = block(index + count);
        const bool is_solid = (next.visible() & next.reserved) == all_rows && !next.table;
        if (!is_solid || next.first != blocks_[index].first + type_.stride * block_rows * count) return count;
    }
    return most;
}

Row Column::next_shown(Row row, Row end) const {
    for (; row < end; row = block_rows * next_occupied(block_of(row) + 1, block_of(end) + 1)) {
        const Mask rest = block(block_of(row)).visible() >> bit_of(row);
        if (rest != 0) return std::min(end, row + lowest_bit(rest));
    }
    return end;
}

void Column::extend_to(Row block_index) {
    occupied_.prepare(block_index);
    if (writes.watched()) writes.rows.prepare(block_index * block_rows);
    if (is_steady()) homes_.unsettled.prepare(block_index * block_rows);
    if (blocks_.empty()) blocks_.reserve(4);
    blocks_.resize(block_index + 1);
    block_count_ = block_index + 1;
}

void Column::insert(Row row, void* value, bool hidden) {
    const Row index = block_of(row);
    if (index >= block_count_) extend_to(index);
    Block& block = blocks_[index];
    if (hidden && block.hidden == 0) blocks_with_hidden_.push_back(index);
    const bool has_place = (block.reserved & mask_of(row)) != 0;
    open_block_ = no_row;
    if (block.reserved == 0) arena_.keep_together(block_rows - bit_of(row));
    std::byte* place = has_place ? block.place(bit_of(row), type_.stride) : arena_.allocate(1);
    try {
        if (!has_place) {
            ++holes_;
            strays_ += block.reserve(mask_of(row), place, type_.stride);
            if (std::exchange(after_last_, row + 1) > row) in_row_order_ = false;
        }
        type_.move_construct(place, value, type_);
    } catch (...) {
        forget_unused_places(index, index);
        throw;
    }
    --holes_;
    ++size_;
    note_arrivals(index, mask_of(row), hidden);
    writes.latest = slot_at(row);
    if (!has_place && !block.table && block.reserved >> bit_of(row) == 1) open_block_ = index;
}

std::byte* Column::insert_array(Row begin, Row end, const std::function<void(void*)>& construct) {
    if (block_of(end - 1) >= block_count_) extend_to(block_of(end - 1));
    open_block_ = no_row;
    std::byte* places = arena_.allocate(end - begin);
    holes_ += end - begin;
    if (std::exchange(after_last_, end) > begin) in_row_order_ = false;
    try {
        for (Row row = begin; row < end; row = end_in_block(row, end)) {
            blocks_with_hidden_.push_back(block_of(row));
            strays_ += blocks_[block_of(row)].reserve(mask_between(row, end_in_block(row, end)),
                                                      places + type_.stride * (row - begin), type_.stride);
        }
        construct(places);
    } catch (...) {
        forget_unused_places(block_of(begin), block_of(end - 1));
        throw;
    }

    for (Row row = begin; row < end; row = end_in_block(row, end))
        note_arrivals(block_of(row), mask_between(row, end_in_block(row, end)), true);
    holes_ -= end - begin;
    size_ += end - begin;
    return places;
}

// Tidying and settling pass over a block that has no loose component.
void Column::forget_unused_places(Row first_block, Row last_block) noexcept {
    for (Row index = first_block; index <= last_block; ++index) {
        if (blocks_[index].loose() == 0) blocks_[index].forget_places();
    }
}

void Column::replace(Row row, void* value) {
    give_out(row);
    Pin::note_replaced(at(row), type_.stride);
    type_.replace(at(row), value, type_);
}

void Column::close_block(Row index) noexcept {
    occupied_.remove(index);
    blocks_[index].forget_places();
}

void Column::drop(Row index, Mask rows) noexcept {
    rows &= block(index).present;
    if (rows == 0) return;
    holes_ += count_bits(rows & ~blocks_[index].settled);
    size_ -= count_bits(rows);
    note_departures(index, rows);
}

void Column::end(std::byte* component) const noexcept {
    Pin::note_destroyed(component, type_.stride);
    if (type_.destroy != nullptr) type_.destroy(component, type_);
}

void Column::remove(Row row) noexcept {
    preference.count_toggle();
    homes_.anchor.advance_epoch();
    if (is_steady()) {
        homes_.invalidate(slot_at(row));
        homes_.unsettled.add_prepared(block_of(row), mask_of(row));
    }
    if (std::byte* component = take_out(row)) end(component);
}

void Column::reveal() noexcept {
    if (is_steady() && has_hidden()) homes_.are_current = false;
    for (const Row index : blocks_with_hidden_) blocks_[index].hidden = 0;
    blocks_with_hidden_.clear();
}

void Column::watch() {
    writes.rows.prepare(block_count_ * block_rows);
    ++writes.readers;
}

}  // namespace bough::detail
