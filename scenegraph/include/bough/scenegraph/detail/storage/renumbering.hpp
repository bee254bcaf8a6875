#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/row_set.hpp>

#include <vector>

namespace bough::detail {

/// Which row becomes which. Most keep their neighbours, so it moves masks of them at a time.
class Renumbering {
public:
    explicit Renumbering(Row old_row_count);

    /// Gives those old rows the next numbers.
    void add(Row begin, Row end) noexcept;

    /// The same for rows that have gone: each gets the number of the next that has not.
    void pass_over(Row begin, Row end) noexcept {
        std::fill(&new_rows_[begin], &new_rows_[begin] + (end - begin), row_count_);
    }

    Row operator[](Row old_row) const { return new_rows_[old_row]; }
    Row row_count() const { return row_count_; }

    /// Whether so few rows keep their neighbours that it is quicker to take them one by one.
    bool is_shuffle() const { return piece_count_ > row_count_ / 8; }

    /// Splits some rows of an old block into pieces that stay together, and calls `use(piece, new_index,
    /// new_piece)` for each. Rows that have gone are left out.
    template <class Use>
    [[BOUGH_ALWAYS_INLINE]] void for_each_piece(Row index, Mask rows, const Use& use) const {
        if (index >= blocks_.size()) return;
        const auto [living, starts] = blocks_[index];
        for (rows &= living; rows != 0;) {
            const Row bit = lowest_bit(rows);
            const Mask piece = rows_before(starts & (all_rows << bit << 1), rows);
            const Row row = new_rows_[index * block_rows + bit];
            use(piece, block_of(row), piece >> bit << bit_of(row));
            rows &= ~piece;
        }
    }

    RowSet apply(const RowSet& rows) const;

private:
    struct OldBlock {
        Mask living = 0;
        Mask starts = 0;  ///< The rows that do not follow the one before into the same new block.
    };

    std::vector<Row> new_rows_;
    std::vector<OldBlock> blocks_;
    Row row_count_ = 0;
    Row piece_count_ = 0;
};

}  // namespace bough::detail
