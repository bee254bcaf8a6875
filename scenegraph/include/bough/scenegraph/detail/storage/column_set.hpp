#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/detail/reflection/type_map.hpp>
#include <bough/scenegraph/detail/storage/column.hpp>

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace bough::detail {

/// A scene's columns. Work on one node or one edit never has to go through all of them.
class ColumnSet {
public:
    ColumnSet() { at_hand_.fill(&Column::none()); }

    [[BOUGH_ALWAYS_INLINE]] Column* find(const TypeInfo& type) const { return find(type.key); }
    [[BOUGH_ALWAYS_INLINE]] Column* find(TypeKey key) const {
        Column& likely = guess(key);
        if (likely.key() == key) return &likely;
        return likely.key() == 0 ? nullptr : search(key);
    }

    /// Nearly always the column of that type, if there is one.
    [[BOUGH_ALWAYS_INLINE]] Column& guess(TypeKey key) const { return *at_hand_[key % at_hand_.size()]; }

    /// The type must have none yet.
    Column& add(const TypeInfo& type, Homes& homes);

    // Each list is in the order in which the columns were added, and is good until the next edit.
    std::span<Column* const> all() const { return all_; }

    /// Those that have a component in that row, and some others.
    std::span<Column* const> around(Row row) const {
        if (!is_indexed()) return all_;
        return block_of(row) < by_block_.size() ? by_block_[block_of(row)] : std::span<Column* const>{};
    }
    std::vector<Column*> around(std::span<const Row> rows) const;

    /// To be called before a column gets components in [begin, end).
    void prepare_insert(Column& column, Row begin, Row end, bool hidden) {
        if (hidden && !column.has_hidden()) with_hidden_.push_back(&column);
        if (!is_indexed()) return;
        if (end == begin + 1) drop_emptied(block_of(begin));
        add_to_index(by_block_, column, block_of(begin), block_of(end - 1));
    }

    /// Takes all of a row's components out of their columns, calls `then`, and only after that their
    /// destructors, which may look at the scene.
    template <class Then>
    [[BOUGH_ALWAYS_INLINE]] void erase_row(Row row, const Then& then) noexcept {
        const std::size_t first = dying_.size();
        for (Column* column : around(row)) {
            if (!column->contains(row)) continue;
            if (std::byte* component = column->take_out(row)) dying_.emplace_back(column, component);
        }
        then();
        for (std::size_t i = first; i < dying_.size(); ++i) dying_[i].first->end(dying_[i].second);
        dying_.resize(first);
    }

    /// Whether a component in [begin, end) has a destructor to run.
    bool any_to_destroy(Row begin, Row end) const;

    /// Takes out the components of some rows in which none has.
    void drop_rows(Row begin, Row end) noexcept;

    /// Or has had, since the last `reclaim`.
    bool has_hidden() const { return !with_hidden_.empty(); }

    /// Shows the hidden components to traversals.
    void reveal() noexcept;

    /// Tidies the columns that have had hidden components, if that is overdue.
    void reclaim();

    /// All or none.
    void renumber(const Renumbering& renumbering);

    void destroy_components() noexcept { owned_.clear(); }

private:
    using Index = std::vector<std::vector<Column*>>;

    static constexpr std::size_t most_unindexed = 32;

    [[BOUGH_PURE]] Column* search(TypeKey key) const noexcept;
    bool is_indexed() const { return all_.size() > most_unindexed; }
    void drop_emptied(Row block);
    static void add_to_index(Index& index, Column& column, Row first_block, Row last_block);

    std::vector<std::unique_ptr<Column>> owned_;
    std::vector<Column*> all_;
    TypeMap<Column*> by_type_;
    std::array<Column*, 256> at_hand_;
    Index by_block_;
    std::vector<std::pair<const Column*, std::byte*>> dying_;  ///< With room for one of each type.
    std::vector<Column*> with_hidden_;
    std::size_t revealed_ = 0;  ///< How many of those no longer have any.
};

}  // namespace bough::detail
