#include <bough/scenegraph/detail/traversal/filter.hpp>

#include <bough/scenegraph/detail/storage/node_access.hpp>

namespace bough::detail {

Filter::Filter(Storage& storage, std::span<const Handler> terms, UnseenChanges* unseen, bool visible_only)
    : visible_only_{visible_only} {
    terms_.reserve(terms.size());
    for (const Handler& term : terms) {
        Bound& bound = terms_.emplace_back(Bound{term.role, storage.columns.find(*term.type)});
        if (term.role != Role::changed || unseen == nullptr || bound.column == nullptr) continue;

        auto& readers = unseen->of(NodeAccess::make(storage, root_slot));
        readers.resize(terms.size());
        std::shared_ptr<FeedReader>& kept = readers[terms_.size() - 1];
        if (!kept) {
            auto reader = std::make_shared<FeedReader>(storage);
            reader->watch_writes(*term.type);
            kept = std::move(reader);
        }
        bound.reader = kept;
        bound.unseen = &kept->written_rows();
    }
}

Mask Filter::passing(Row block_index) const {
    Mask rows = all_rows;
    Mask changed = 0;
    bool watches = false;
    for (const Bound& term : terms_) {
        Mask has = 0;
        if (term.column != nullptr) {
            const Block& block = term.column->block(block_index);
            has = visible_only_ ? block.visible() : block.present;
        }
        if (is_required(term.role)) rows &= has;
        if (term.role == Role::without) rows &= ~has;
        if (term.reader) changed |= term.unseen->block(block_index);
        watches = watches || term.reader;
    }
    return watches ? rows & changed : rows;
}

}  // namespace bough::detail
