#include <bough/framework/detail/column.hpp>

#include <utility>

namespace bough::detail {

Column::~Column() {
    if (type_.destroy == nullptr) return;
    for (const Block& block : blocks_) {
        for (const Row bit : Bits{block.present}) type_.destroy(block.place(bit, type_.stride));
    }
}

void Column::insert(Row row, void* value, bool hidden) {
    const Row index = block_of(row);
    if (index >= block_count_) {
        blocks_.resize(index + 1);
        block_count_ = index + 1;
    }
    Block& block = blocks_[index];
    if (hidden && block.hidden == 0) blocks_with_hidden_.push_back(index);
    const bool has_place = (block.reserved & mask_of(row)) != 0;
    std::byte* place = has_place ? block.place(bit_of(row), type_.stride) : arena_.allocate(1);
    if (!has_place) {
        ++holes_;
        strays_ += block.reserve(bit_of(row), place, type_.stride);
    }
    type_.move_construct(place, value);
    --holes_;
    ++size_;
    ++version_;
    block.present |= mask_of(row);
    if (hidden) block.hidden |= mask_of(row);
    mark_changed(row);
}

void Column::erase(Row row) noexcept {
    std::byte* component = at(row);
    Block& block = blocks_[block_of(row)];
    block.present &= ~mask_of(row);
    mark_changed(row);
    --size_;
    ++version_;
    ++holes_;
    if (type_.destroy != nullptr) type_.destroy(component);
}

void Column::reveal() noexcept {
    for (const Row index : blocks_with_hidden_) blocks_[index].hidden = 0;
    blocks_with_hidden_.clear();
}

void Column::clear_changes() noexcept {
    if (!std::exchange(any_changed_, false)) return;
    for (Block& block : blocks_) block.changed = 0;
}

Column::Renumbered Column::renumber(std::span<const Row> new_rows, Row row_count) const {
    Renumbered result;
    if (size_ == 0 && !any_changed_) return result;
    result.blocks.resize(block_of(row_count) + 1);
    for (Row index = 0; index < block_count(); ++index) {
        const Block& old = blocks_[index];
        for (const Row bit : Bits{old.present | old.changed}) {
            const Row row = new_rows[index * block_rows + bit];
            if (row == no_row) continue;
            Block& block = result.blocks[block_of(row)];
            if ((old.changed & mask_of(bit)) != 0) block.changed |= mask_of(row);
            if ((old.present & mask_of(bit)) == 0) continue;
            result.strays += block.reserve(bit_of(row), old.place(bit, type_.stride), type_.stride);
            block.present |= mask_of(row);
        }
    }
    return result;
}

void Column::adopt(Renumbered&& renumbered) noexcept {
    blocks_ = std::move(renumbered.blocks);
    block_count_ = static_cast<Row>(blocks_.size());
    strays_ = renumbered.strays;
    ++version_;
    touch_all();
}

void Column::tidy(std::span<const Mask> ahead) {
    if (type_.stride == 0) return;
    ++version_;
    // The root's row is usually empty. Leaving room for it starts each full block on a cache line.
    const std::size_t lead =
        ahead.empty() && size_ > 16 * std::size_t{block_rows} ? block_rows - count_bits(block(0).present) : 0;
    const std::size_t old_pages = arena_.add_page(lead + size_);
    arena_.allocate(lead);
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
}

void Column::gather(Block& block, Mask rows) {
    if (rows == 0) return;
    if (!block.table) block.scatter(type_.stride);
    std::byte* target = arena_.allocate(count_bits(rows));
    type_.gather(block.table->data(), rows, target);
    if (rows != block.present) return;
    block.first = target;
    block.reserved = rows;
    block.table.reset();
}

}  // namespace bough::detail
