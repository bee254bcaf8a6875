#pragma once

#include <bough/formats/packed_table.hpp>

namespace bough::detail {

/// Appends cells to a PackedColumn.
class ColumnPacker {
public:
    /// It must be given at least `rows_expected` cells.
    explicit ColumnPacker(const TableColumn& column, std::size_t rows_expected = 0);

    void append(const Value& cell);
    PackedColumn take() { return std::move(column_); }

private:
    void append_bit(std::vector<std::uint8_t>& bits, bool bit) const;
    void append_text(std::string_view text);
    template <class Stored, class Held = Stored>
    void append_number(const Value& cell);
    template <class Held>
    Held held_in(const Value& cell) const;

    PackedColumn column_;
    std::size_t rows_ = 0;
};

}  // namespace bough::detail
