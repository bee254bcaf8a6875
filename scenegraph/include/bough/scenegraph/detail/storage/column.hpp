#pragma once

#include <bough/framework/reflection/type_info.hpp>
#include <bough/scenegraph/detail/storage/arena.hpp>
#include <bough/scenegraph/detail/storage/block.hpp>
#include <bough/scenegraph/detail/storage/removal_counts.hpp>
#include <bough/scenegraph/detail/storage/write_marks.hpp>

#include <functional>
#include <span>
#include <vector>

namespace bough::detail {

/// All components of one type in one scene: a dense array in row order, found through a Block for
/// every 64 rows. Only `tidy` ever moves a component.
class Column {
public:
    /// `number` counts the scene's columns.
    Column(const TypeInfo& type, std::size_t number)
        : type_{type}, type_owner_{type.share()}, number_{number}, arena_{type.stride, type.alignment} {}
    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;
    ~Column();

    /// Stands in for a column that a scene does not have.
    static Column& none();

    const TypeInfo& type() const { return type_; }
    std::size_t number() const { return number_; }
    std::size_t size() const { return size_; }

    /// Good until the next `insert`. Past the last block there is an empty one.
    [[gnu::always_inline]] const Block& block(Row index) const {
        return index < block_count_ ? blocks_[index] : empty_block;
    }
    Row block_count() const { return block_count_; }

    /// The first block in [index, end) that has a component, else `end`.
    Row next_occupied(Row index, Row end) const { return occupied_.next(index, end); }

    /// The first row in [row, end) that `shows`, else `end`.
    Row next_shown(Row row, Row end) const;

    template <class Use>
    void for_each_block(const Use& use) const {
        for (Row index = 0; (index = next_occupied(index, block_count_)) < block_count_; ++index) use(index);
    }

    template <class Use>
    void for_each_row(const Use& use) const {
        for_each_block([&](Row index) {
            for (const Row bit : Bits{blocks_[index].present}) use(index * block_rows + bit);
        });
    }

    /// How many blocks from `index` on, `most` at most, are all visible and make one array.
    Row solid_blocks(Row index, Row most) const {
        if (index > 0 && index + most <= solid_end_) return most;
        for (Row count = 0; count < most; ++count) {
            const Block& next = block(index + count);
            const bool is_solid = next.visible() == all_rows && !next.table;
            if (!is_solid || next.first != blocks_[index].first + type_.stride * block_rows * count)
                return count;
        }
        return most;
    }

    [[gnu::always_inline]] bool contains(Row row) const {
        return (block(block_of(row)).present & mask_of(row)) != 0;
    }
    [[gnu::always_inline]] bool shows(Row row) const {
        return (block(block_of(row)).visible() & mask_of(row)) != 0;
    }

    /// The row must have the component.
    std::byte* at(Row row) const { return at(row, type_.stride); }
    [[gnu::always_inline]] std::byte* at(Row row, std::size_t stride) const {
        return blocks_[block_of(row)].place(bit_of(row), stride);
    }

    /// Whether `arrays` holds all the visible components and nothing else.
    bool gapless() const { return type_.stride != 0 && holes_ == 0 && !has_hidden(); }
    std::vector<std::span<std::byte>> arrays() const { return arena_.arrays(); }

    /// Moves `value` in. A `hidden` component stays out of traversals until `reveal`.
    void insert(Row row, void* value, bool hidden);

    /// Hidden components for rows that have never had one. `construct` must fill the whole array, or none of
    /// it.
    std::byte* insert_array(Row begin, Row end, const std::function<void(void* places)>& construct);

    /// Gives the row's component a new value, in the same place.
    void replace(Row row, void* value);

    void erase(Row row) noexcept;

    bool has_hidden() const { return !blocks_with_hidden_.empty(); }
    void reveal() noexcept;

    /// Counts one more reader of its write marks.
    void watch();

    /// The blocks as they will be once each row has become `new_rows[row]`. Preparing them may
    /// throw and does no harm; `adopt` cannot throw.
    struct Renumbered {
        std::vector<Block> blocks;
        RowSet occupied;
        WriteMarks writes;
        std::size_t strays = 0;
    };
    Renumbered renumber(std::span<const Row> new_rows, Row row_count) const;
    void adopt(Renumbered&& renumbered) noexcept;

    /// Whether enough components are out of order, or enough places empty, to pay for `tidy`.
    bool untidy() const { return type_.stride != 0 && strays_ + holes_ > size_ / 16 + block_rows; }
    bool mostly_holes() const { return type_.stride != 0 && holes_ > size_ + block_rows; }

    /// Packs the components into one array in row order; but those of the rows in `ahead`, a mask for each
    /// block, go before all others. While nothing may move, it only lets new components fill the holes.
    void tidy(std::span<const Mask> ahead = {});

    WriteMarks writes;
    RemovalCounts removals;
    bool in_group_order = false;  ///< Set by a PackedGroup, until a component comes, goes or moves.

private:
    void gather(Block& block, Mask rows);
    void reuse_holes();
    void extend_to(Row block_index);

    static inline const Block empty_block{};

    const TypeInfo& type_;
    std::shared_ptr<const TypeInfo> type_owner_;
    std::size_t number_;
    std::vector<Block> blocks_;
    Row block_count_ = 0;  ///< Spares each lookup the division in `blocks_.size()`.
    Row solid_end_ = 0;    ///< The blocks from 1 up to this one are known to be solid.
    RowSet occupied_;      ///< Of blocks, not rows.
    Arena arena_;
    std::vector<Row> blocks_with_hidden_;
    std::size_t size_ = 0;
    std::size_t strays_ = 0;  ///< Places in scattered blocks.
    std::size_t holes_ = 0;   ///< Places that hold nothing.
};

}  // namespace bough::detail
