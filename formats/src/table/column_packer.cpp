#include "column_packer.hpp"

#include <bough/framework/text.hpp>

#include <cstring>

namespace bough {
namespace detail {

namespace {

std::size_t width_of(ValueType number) {
    return number == ValueType::i32 || number == ValueType::f32 ? 4 : 8;
}

}  // namespace

ColumnPacker::ColumnPacker(const TableColumn& column, std::size_t rows_expected) : column_{column} {
    if (column.type != ValueType::string && column.type != ValueType::node) {
        if (column.type != ValueType::boolean) column_.values.resize(rows_expected * width_of(column.type));
        return;
    }
    column_.offsets.reserve(rows_expected + 1);
    column_.offsets.push_back(0);
}

void ColumnPacker::append_bit(std::vector<std::uint8_t>& bits, bool bit) const {
    if (rows_ % 8 == 0) bits.push_back(0);
    bits.back() |= static_cast<std::uint8_t>(int{bit} << rows_ % 8);
}

void ColumnPacker::append_text(std::string_view text) {
    if (find_invalid_utf8(text) != text.npos)
        throw Error("cannot put " + in_quotes(text) + " in the column " + in_quotes(column_.name) +
                    ": it is not UTF-8");
    column_.values.insert(column_.values.end(), text.begin(), text.end());
    column_.offsets.push_back(std::ssize(column_.values));
}

template <class Held>
Held ColumnPacker::held_in(const Value& cell) const {
    if (const auto* held = std::get_if<Held>(&cell)) return *held;
    if (std::holds_alternative<std::monostate>(cell)) return {};
    throw Error("cannot put " + in_quotes(to_text(cell)) + " in the column " + in_quotes(column_.name) +
                ": that holds another type");
}

template <class Stored, class Held>
void ColumnPacker::append_number(const Value& cell) {
    const auto number = static_cast<Stored>(held_in<Held>(cell));
    const std::size_t end = (rows_ + 1) * sizeof number;
    if (column_.values.size() < end) column_.values.resize(end);
    std::memcpy(&column_.values[end - sizeof number], &number, sizeof number);
}

void ColumnPacker::append(const Value& cell) {
    switch (column_.type) {
        case ValueType::boolean: append_bit(column_.values, held_in<bool>(cell)); break;
        case ValueType::i32: append_number<std::int32_t, std::int64_t>(cell); break;
        case ValueType::i64: append_number<std::int64_t>(cell); break;
        case ValueType::f32: append_number<float>(cell); break;
        case ValueType::f64: append_number<double>(cell); break;
        case ValueType::string:
        case ValueType::node:
            const auto* text = std::get_if<std::string>(&cell);
            text != nullptr ? append_text(*text) : append_text(to_text(cell));
    }
    const bool is_null = std::holds_alternative<std::monostate>(cell);
    append_bit(column_.validity, !is_null);
    column_.null_count += is_null ? 1 : 0;
    ++rows_;
}

}  // namespace detail

PackedTable pack_table(const Table& table) {
    std::vector<detail::ColumnPacker> packers{table.columns.begin(), table.columns.end()};
    PackedTable packed;
    table.for_each_row([&](std::span<const Value> row) {
        if (row.size() != packers.size())
            throw Error("cannot pack the table: a row's cells are not one for each column");
        for (std::size_t i = 0; i < row.size(); ++i) packers[i].append(row[i]);
        ++packed.rows;
    });
    for (detail::ColumnPacker& packer : packers) packed.columns.push_back(packer.take());
    return packed;
}

}  // namespace bough
