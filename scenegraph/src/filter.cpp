#include <bough/scenegraph/detail/filter.hpp>

#include <bough/scenegraph/detail/node_access.hpp>

namespace bough::detail {

Filter::Filter(Storage& storage, std::span<const Handler> terms, UnseenChanges* unseen) {
    terms_.reserve(terms.size());
    for (const Handler& term : terms) {
        Bound& bound = terms_.emplace_back(Bound{term.role, storage.find_column(*term.type), nullptr});
        if (term.role != Role::changed || unseen == nullptr || bound.column == nullptr) continue;

        auto& sets = unseen->of(NodeAccess::make(storage, root_slot));
        sets.resize(terms.size());
        std::shared_ptr<RowSet>& set = sets[terms_.size() - 1];
        if (!set) set = bound.column->add_reader();
        bound.column->report_changes();
        bound.unseen = set;
    }
}

Mask Filter::passing(Row block_index, bool visible_only) const {
    Mask rows = all_rows;
    Mask changed = 0;
    bool watches = false;
    for (const Bound& term : terms_) {
        Mask has = 0;
        if (term.column != nullptr) {
            const Block& block = term.column->block(block_index);
            has = visible_only ? block.visible() : block.present;
        }
        if (is_required(term.role)) rows &= has;
        if (term.role == Role::without) rows &= ~has;
        if (term.unseen) changed |= term.unseen->block(block_index);
        watches = watches || term.unseen;
    }
    return watches ? rows & changed : rows;
}

}  // namespace bough::detail
