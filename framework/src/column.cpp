#include <bough/framework/detail/column.hpp>

#include <utility>

namespace bough::detail {

Column::~Column() {
    if (type_.destroy == nullptr) return;
    for (const Block& block : blocks_) {
        for (const Row bit : Bits{block.present}) type_.destroy(block.place(bit, type_.stride), type_);
    }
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
    ++version_;
    if (block.present == 0) occupied_.add(index);
    block.present |= mask_of(row);
    if (hidden) block.hidden |= mask_of(row);
    mark_changed(row);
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
        block.changed |= rows;
        occupied_.add(block_of(row));
    }
    holes_ -= end - begin;
    size_ += end - begin;
    ++version_;
    any_changed_ = true;
    touch_all();
    return places;
}

void Column::erase(Row row) noexcept {
    std::byte* component = at(row);
    Block& block = blocks_[block_of(row)];
    block.present &= ~mask_of(row);
    if (block.present == 0) occupied_.remove(block_of(row));
    solid_end_ = std::min(solid_end_, block_of(row));
    mark_changed(row);
    --size_;
    ++version_;
    ++holes_;
    if (type_.destroy != nullptr) type_.destroy(component, type_);
}

void Column::reveal() noexcept {
    for (const Row index : blocks_with_hidden_) blocks_[index].hidden = 0;
    blocks_with_hidden_.clear();
}

void Column::mark_changed_by(const RowSet& writer, Row row) {
    touch(row);
    for (const auto& reader : readers_) {
        if (const auto other = reader.lock(); other && other.get() != &writer) other->add(row);
    }
}

std::shared_ptr<RowSet> Column::add_reader() {
    report_changes();
    auto reader = std::make_shared<RowSet>();
    for (Row index = 0; index < block_count_; ++index) reader->add(index, blocks_[index].present);
    std::erase_if(readers_, [](const auto& other) { return other.expired(); });
    readers_.push_back(reader);
    return reader;
}

void Column::report_changes() {
    if (!any_changed_) return;
    std::vector<std::shared_ptr<RowSet>> readers;
    for (const auto& reader : readers_) {
        if (!reader.expired()) readers.emplace_back(reader)->prepare(block_count_ * block_rows);
    }
    for (Row index = 0; index < block_count_; ++index) {
        Block& block = blocks_[index];
        const Mask rows = block.changed | (all_changed_ ? block.present : 0);
        if (rows == 0) continue;
        for (const auto& reader : readers) reader->add(index, rows);
        block.changed = 0;
    }
    any_changed_ = all_changed_ = false;
}

Column::Renumbered Column::renumber(std::span<const Row> new_rows, Row row_count) {
    Renumbered result;
    if (!readers_.empty()) report_changes();
    for (const auto& reader : readers_)
        result.readers.push_back(reader.expired() ? RowSet{} : reader.lock()->renumbered(new_rows));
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
    for (std::size_t i = 0; i < readers_.size(); ++i) {
        if (const auto reader = readers_[i].lock()) *reader = std::move(renumbered.readers[i]);
    }
    solid_end_ = 0;
    strays_ = renumbered.strays;
    ++version_;
    touch_all();
}

void Column::tidy(std::span<const Mask> ahead) {
    if (type_.stride == 0) return;
    ++version_;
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

}  // namespace bough::detail
