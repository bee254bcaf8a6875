#pragma once

#include <bough/framework/detail/arena.hpp>
#include <bough/framework/detail/block.hpp>
#include <bough/framework/detail/row_set.hpp>
#include <bough/framework/detail/type_info.hpp>

#include <functional>
#include <span>
#include <vector>

namespace bough::detail {

/// All components of one type in one scene: a dense array in row order, found through a Block for
/// every 64 rows. Only `tidy` ever moves a component.
class Column {
public:
    explicit Column(const TypeInfo& type) : type_{type}, arena_{type.stride, type.alignment} {}
    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;
    ~Column();

    const TypeInfo& type() const { return type_; }
    std::size_t size() const { return size_; }

    /// Changes whenever a component comes, goes, moves or gets another row.
    std::uint64_t version() const { return version_; }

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
    bool gapless() const { return type_.stride != 0 && holes_ == 0 && blocks_with_hidden_.empty(); }
    std::vector<std::span<std::byte>> arrays() const { return arena_.arrays(); }

    /// Moves `value` in. A `hidden` component stays out of traversals until `reveal`.
    void insert(Row row, void* value, bool hidden);

    /// Hidden components for rows that have never had one. `construct` must fill the whole array, or none of
    /// it.
    std::byte* insert_array(Row begin, Row end, const std::function<void(void* places)>& construct);

    void erase(Row row) noexcept;
    void reveal() noexcept;

    /// The row must have had the component.
    [[gnu::always_inline]] void mark_changed(Row row) {
        blocks_[block_of(row)].changed |= mask_of(row);
        any_changed_ = true;
        touch(row);
    }

    /// The same, but for one reader, who knows.
    void mark_changed_by(const RowSet& writer, Row row);

    /// For as long as it lives, any component may be written to, on any thread, and marked with `mark_lent`.
    class Loan {
    public:
        /// Does nothing if `column` is null. With `of_all`, every component counts as marked.
        explicit Loan(Column* column, bool of_all = false) : column_{column}, of_all_{of_all} { note(+1); }
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan() { note(-1); }

    private:
        void note(int change) {
            if (column_ == nullptr) return;
            column_->any_changed_ = true;
            column_->all_changed_ |= of_all_;
            column_->touch_all();
            column_->touches_.loans += change;
        }

        Column* column_;
        bool of_all_;
    };
    void mark_lent(Row block_index, Mask rows) {
        // A mark that is there already is not written again, which keeps the block's cache line clean.
        if ((rows & ~blocks_[block_index].changed) != 0) blocks_[block_index].changed |= rows;
    }

    /// Unlike the marks, this is never cleared, so any number of caches can tell whether they still hold.
    struct Touches {
        std::uint64_t count =
            0;  ///< Grows by one when `latest` changes, and by more when many rows may have.
        Row latest = no_row;
        int loans = 0;
    };
    Touches touches() const { return touches_; }

    /// A set that starts with every row that has the component, and to which `report_changes` adds for
    /// as long as the caller holds it.
    std::shared_ptr<RowSet> add_reader();
    std::size_t reader_count() const { return readers_.size(); }

    /// Turns the marks into rows of each reader's set.
    void report_changes();

    /// The blocks as they will be once each row has become `new_rows[row]`. Preparing them may
    /// throw and does no harm; `adopt` cannot throw.
    struct Renumbered {
        std::vector<Block> blocks;
        RowSet occupied;
        std::vector<RowSet> readers;
        std::size_t strays = 0;
    };
    Renumbered renumber(std::span<const Row> new_rows, Row row_count);
    void adopt(Renumbered&& renumbered) noexcept;

    /// Whether enough components are out of order, or enough places empty, to pay for `tidy`.
    bool untidy() const { return type_.stride != 0 && strays_ + holes_ > size_ / 16 + block_rows; }
    bool mostly_holes() const { return type_.stride != 0 && holes_ > size_ + block_rows; }

    /// Packs the components into one array in row order; but those of the rows in `ahead`, a mask for each
    /// block, go before all others.
    void tidy(std::span<const Mask> ahead = {});

private:
    void gather(Block& block, Mask rows);
    void extend_to(Row block_index);

    [[gnu::always_inline]] void touch(Row row) {
        touches_.count += row != touches_.latest ? 1 : 0;
        touches_.latest = row;
    }
    void touch_all() { touches_ = {touches_.count + 2, no_row, touches_.loans}; }

    static inline const Block empty_block{};

    const TypeInfo& type_;
    std::vector<Block> blocks_;
    Row block_count_ = 0;  ///< Spares each lookup the division in `blocks_.size()`.
    Row solid_end_ = 0;    ///< The blocks from 1 up to this one are known to be solid.
    RowSet occupied_;      ///< Of blocks, not rows.
    Arena arena_;
    std::vector<Row> blocks_with_hidden_;
    std::size_t size_ = 0;
    std::size_t strays_ = 0;  ///< Places in scattered blocks.
    std::size_t holes_ = 0;   ///< Places that hold nothing.
    std::uint64_t version_ = 0;
    Touches touches_;
    std::vector<std::weak_ptr<RowSet>> readers_;
    bool any_changed_ = false;
    bool all_changed_ = false;
};

}  // namespace bough::detail
