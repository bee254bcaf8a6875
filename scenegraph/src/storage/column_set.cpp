#include <bough/scenegraph/detail/storage/column_set.hpp>

#include <bough/scenegraph/detail/storage/tree.hpp>

namespace bough::detail {

Column& ColumnSet::add(const TypeInfo& type, Homes& homes) {
    if (all_.size() == most_unindexed) {
        by_block_.clear();
        for (Column* column : all_)
            column->for_each_block([&](Row index) { add_to_index(by_block_, *column, index, index); });
    }
    auto column = std::make_unique<Column>(type, all_.size(), homes);
    make_room(owned_);
    make_room(all_);
    dying_.reserve(all_.capacity());
    by_type_.insert(type.key, column.get());
    if (&guess(type.key) == &Column::none()) at_hand_[type.key % at_hand_.size()] = column.get();
    all_.push_back(column.get());
    return *owned_.emplace_back(std::move(column));
}

Column* ColumnSet::search(TypeKey key) const noexcept { return by_type_.get(key); }

std::vector<Column*> ColumnSet::around(std::span<const Row> rows) const {
    if (!is_indexed() || rows.size() > all_.size()) return all_;
    std::vector<Column*> found;
    for (const Row row : rows) {
        std::ranges::copy_if(around(row), std::back_inserter(found),
                             [&](const Column* column) { return column->contains(row); });
    }
    std::ranges::sort(found, {}, &Column::number);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

void ColumnSet::add_to_index(Index& index, Column& column, Row first_block, Row last_block) {
    if (last_block >= index.size()) index.resize(last_block + 1);
    for (Row block = first_block; block <= last_block; ++block) {
        std::vector<Column*>& listed = index[block];
        const auto place = std::ranges::lower_bound(listed, column.number(), {}, &Column::number);
        if (place == listed.end() || *place != &column) listed.insert(place, &column);
    }
}

// Only once the list is full, so that it costs no more than the insertions have.
void ColumnSet::drop_emptied(Row block) {
    if (block >= by_block_.size() || by_block_[block].size() < by_block_[block].capacity()) return;
    std::erase_if(by_block_[block],
                  [block](const Column* column) { return column->block(block).present == 0; });
    by_block_[block].reserve(2 * by_block_[block].size() + 8);
}

bool ColumnSet::any_to_destroy(Row begin, Row end) const {
    for (Row row = begin; row < end; row = end_in_block(row, end)) {
        const Mask rows = mask_between(row, end_in_block(row, end));
        for (const Column* column : around(row)) {
            if ((column->block(block_of(row)).present & rows) != 0 && column->type().destroy != nullptr)
                return true;
        }
    }
    return false;
}

void ColumnSet::drop_rows(Row begin, Row end) noexcept {
    for (Row row = begin; row < end; row = end_in_block(row, end)) {
        for (Column* column : around(row))
            column->drop(block_of(row), mask_between(row, end_in_block(row, end)));
    }
}

void ColumnSet::reveal() noexcept {
    for (; revealed_ < with_hidden_.size(); ++revealed_) with_hidden_[revealed_]->reveal();
}

void ColumnSet::reclaim() {
    while (revealed_ > 0) {
        Column& column = *with_hidden_.back();
        with_hidden_.pop_back();
        --revealed_;
        if (column.overdue()) column.tidy();
    }
}

void ColumnSet::renumber(const Renumbering& renumbering) {
    std::vector<Column::Renumbered> renumbered;
    renumbered.reserve(all_.size());
    Index by_block;
    for (Column* column : all_) {
        const RowSet& occupied = renumbered.emplace_back(column->renumber(renumbering)).occupied;
        if (is_indexed())
            occupied.for_each([&](Row index) { add_to_index(by_block, *column, index, index); });
    }

    // Nothing below can throw.
    for (Column* column : all_) column->adopt(std::move(renumbered[column->number()]));
    by_block_ = std::move(by_block);
}

}  // namespace bough::detail
