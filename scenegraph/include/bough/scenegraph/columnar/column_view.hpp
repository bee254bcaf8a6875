// All the components of one type in one scene, by row. docs/columns.md explains it.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/framework/reflection/type_of.hpp>
#include <bough/scenegraph/detail/storage/column.hpp>

#include <type_traits>

namespace bough::columnar {

/// A column of any type. It is empty, and stays so, if the scene had no such column when it was asked for.
///
/// A row `contains` a component as soon as it is added, and `shows` it once traversals see it.
class AnyColumnView {
public:
    explicit AnyColumnView(detail::Column* column)
        : column_{column != nullptr ? column : &detail::Column::none()} {}

    std::size_t size() const { return column_->size(); }
    [[BOUGH_ALWAYS_INLINE]] bool contains(Row row) const { return column_->contains(row); }
    [[BOUGH_ALWAYS_INLINE]] bool shows(Row row) const { return column_->shows(row); }

    /// The first row in [row, end) that shows one, else `end`.
    Row next_shown(Row row, Row end) const { return column_->next_shown(row, end); }

    // The same for 64 rows at a time. Past the last block, no row has one.
    Row block_count() const { return column_->block_count(); }
    [[BOUGH_ALWAYS_INLINE]] Mask contained(Row block) const { return column_->block(block).present; }
    [[BOUGH_ALWAYS_INLINE]] Mask shown(Row block) const { return column_->block(block).visible(); }

    /// Calls `use(block)` for each block that contains any, in order.
    template <class Use>
    void for_each_block(const Use& use) const {
        column_->for_each_block(use);
    }

    /// The row must contain one. A write through it needs `mark_written`.
    void* data(Row row) const { return column_->at(row); }

    /// Tells the change feed of writes to those of the rows that contain one.
    void mark_written(Row block, Mask rows) const {
        if (const Mask written = rows & contained(block); written != 0) column_->writes.mark(block, written);
    }

    /// Moves the components to new memory, and returns the old: for a caller that has given out addresses and
    /// cannot take them back. The caller's freeze must be the only one, and a move must not throw.
    std::shared_ptr<void> move_out() const {
        const auto old_memory = std::make_shared<std::vector<detail::AlignedBytes>>();
        *old_memory = column_->move_out();
        return old_memory;
    }

    /// Tells the scene that a loop has gone through that many in the order of the tree, and so would have the
    /// column lie in that order. Not from several threads at once.
    void note_use_in_order(std::size_t count) const {
        if (size() > 0) column_->vote_for_rows(count);
    }

    /// How many readers of the feed watch its writes. With none, marking them can be skipped.
    int reader_count() const { return column_->writes.readers; }

    // The feed is told of a write when the component is given out, or when the loop that gave it out ends.
    // These two are for a cache that must be right in between.
    Slot latest_write() const { return column_->writes.latest; }  ///< Or `no_slot`. It may be vacant.
    bool is_being_written() const { return column_->writes.loops > 0; }

protected:
    detail::Column* column_;
};

/// A column of T, which is const if it is only read.
template <class T>
class ColumnView : public AnyColumnView {
public:
    using AnyColumnView::AnyColumnView;

    /// The row must contain one. A write through it needs `mark_written`.
    [[BOUGH_ALWAYS_INLINE]] T& at(Row row) const { return *reinterpret_cast<T*>(column_->at(row, stride)); }

    /// How many of `count` rows of one block, from `first` on, have their components in one array. Each must
    /// contain one.
    Row side_by_side(Row first, Row count) const {
        const detail::Block& block = column_->block(block_of(first));
        if (count == 0 || (block.settled == 0 && !block.table)) return count;
        if (block.settled == 0)
            return count_bits(block.first_array(mask_between(first, first + count), stride));
        Row found = 1;
        while (found < count && &at(first + found) == &at(first) + found) ++found;
        return found;
    }

    /// Null unless the row contains one.
    [[BOUGH_ALWAYS_INLINE]] T* find(Row row) const { return contains(row) ? &at(row) : nullptr; }

private:
    static constexpr std::size_t stride = detail::stride_of<std::remove_const_t<T>>;
};

}  // namespace bough::columnar
