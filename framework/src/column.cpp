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
    if (index >= blocks_.size()) blocks_.resize(index + 1);
    Block& block = blocks_[index];
    if (hidden && block.hidden == 0) blocks_with_hidden_.push_back(index);
    if ((block.reserved & mask_of(row)) == 0) {
        std::byte* place = arena_.allocate(1);
        ++holes_;
        strays_ += block.reserve(bit_of(row), place, type_.stride);
    }
    type_.move_construct(block.place(bit_of(row), type_.stride), value);
    --holes_;
    ++size_;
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
    strays_ = renumbered.strays;
}

void Column::tidy() {
    const std::size_t old_pages = arena_.add_page(size_);
    for (Block& block : blocks_) pack(block);
    arena_.drop_pages(old_pages);
    strays_ = 0;
    holes_ = 0;
}

void Column::pack(Block& block) {
    if (block.present != 0) {
        if (!block.table) block.scatter(type_.stride);
        block.first = arena_.allocate(count_bits(block.present));
        type_.gather(block.table->data(), block.present, block.first);
    }
    block.reserved = block.present;
    block.table.reset();
}

}  // namespace bough::detail
