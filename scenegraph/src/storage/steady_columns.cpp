#include <bough/scenegraph/detail/storage/steady_columns.hpp>

#include <algorithm>

namespace bough::detail {

void SteadyColumns::review(const ColumnSet& columns) {
    for (std::size_t position = steady_.size(); position-- > 0;) {
        if (steady_[position]->preference.wants_rows(steady_[position]->size())) let_go(position);
    }
    if (!std::exchange(is_inviting_, false)) return;

    // All at once, since each change of the kinds moves every node that it concerns.
    std::vector<Column*> keen;
    for (Column* column : columns.all()) {
        if (!column->is_steady() && is_fit(*column) && column->preference.wants_kinds(column->size()))
            keen.push_back(column);
    }
    std::ranges::sort(keen, {}, [](const Column* column) {
        return std::pair{-column->preference.balance(), column->number()};
    });
    steady_.reserve(most);
    for (Column* column : keen) {
        if (!has_room()) break;
        column->become_steady(Signature{1} << std::countr_one(bits_in_use_));
        bits_in_use_ |= column->kind_bit();
        steady_.push_back(column);
        ++version_;
    }
}

void SteadyColumns::let_go_of_newest() {
    steady_.back()->preference.insist_on_rows(steady_.back()->size());
    let_go(steady_.size() - 1);
}

void SteadyColumns::let_go(std::size_t position) {
    const Signature bit = steady_[position]->kind_bit();
    steady_[position]->become_loose();
    bits_in_use_ &= ~bit;
    ++version_;
    steady_.erase(steady_.begin() + static_cast<std::ptrdiff_t>(position));
}

}  // namespace bough::detail
