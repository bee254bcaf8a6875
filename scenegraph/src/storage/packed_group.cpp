#include <bough/scenegraph/detail/storage/packed_group.hpp>

#include <bough/framework/detail/dispatch/pin.hpp>

#include <algorithm>

namespace bough::detail {

bool PackedGroup::contains(const Column& column) const { return std::ranges::count(columns_, &column) > 0; }

bool PackedGroup::consists_of(std::span<Column* const> columns) const {
    return std::ranges::is_permutation(columns, columns_);
}

bool PackedGroup::current() const { return std::ranges::all_of(columns_, &Column::in_group_order); }

void PackedGroup::maintain() {
    if (traversals_to_wait_ > 0) --traversals_to_wait_;
    if (traversals_to_wait_ > 0 || current() || Pin::any()) return;
    pack();
    traversals_to_wait_ = traversals_between_packings;
}

void PackedGroup::mark_written(Column& column) const {
    for (Row index = 0; index < members_.size(); ++index) {
        if (members_[index] != 0) column.writes.mark(index, members_[index]);
    }
}

void PackedGroup::pack() {
    for (Column* column : columns_) column->in_group_order = false;
    rows_.clear();
    members_.assign(columns_.front()->block_count(), all_rows);
    for (Row index = 0; index < members_.size(); ++index) {
        for (const Column* column : columns_) members_[index] &= column->block(index).present;
        for (const Row bit : Bits{members_[index]}) rows_.push_back(index * block_rows + bit);
    }
    for (Column* column : columns_) {
        column->tidy(members_);
        column->in_group_order = true;
    }
}

}  // namespace bough::detail
