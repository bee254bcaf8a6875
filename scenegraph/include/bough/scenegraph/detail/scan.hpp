// The per-column path: a plain loop over the rows that have all of some components.
#pragma once

#include <bough/framework/detail/type_of.hpp>
#include <bough/scenegraph/detail/traversal.hpp>

#include <type_traits>

namespace bough::detail {

/// A column whose type is known. T is const if the column is only read.
template <class T>
struct TypedColumn {
    static constexpr std::size_t stride = stride_of<std::remove_const_t<T>>;

    Column* column;

    static TypedColumn in(const Storage& storage) {
        return {storage.find_column(type_of<std::remove_const_t<T>>())};
    }

    void note_access(Row block_index, Mask rows) const {
        if constexpr (!std::is_const_v<T>) column->mark_changed(block_index, rows);
    }

    T& lend(Row row) const {
        note_access(block_of(row), mask_of(row));
        return *reinterpret_cast<T*>(column->at(row));
    }

    /// Null if the row has none, or the scene has no such column.
    T* find(Row row) const { return column != nullptr && column->contains(row) ? &lend(row) : nullptr; }
};

/// A copy of what a block knows. It stays right while handlers add components, since that moves none.
template <class T>
class Slice {
public:
    explicit Slice(const Block& block)
        : first_{block.first}, table_{block.table.get()}, reserved_{block.reserved} {}

    bool packed() const { return table_ == nullptr; }

    /// For a packed block.
    T& nth(Row index) const { return *reinterpret_cast<T*>(first_ + index * TypedColumn<T>::stride); }

    /// The component at `bit`, which is number `index` among `rows`.
    T& at(Row bit, Row index, Mask rows) const {
        if (!packed()) return *reinterpret_cast<T*>((*table_)[bit]);
        if (reserved_ == all_rows) return nth(bit);
        return nth(reserved_ == rows ? index : count_bits(reserved_ & (mask_of(bit) - 1)));
    }

private:
    std::byte* first_;
    const Block::Table* table_;
    Mask reserved_;
};

/// Calls `call(cursor, components...)` for the given rows of one block, until it interrupts.
template <class Call, class... Ts>
inline void scan_block(Cursor& shared, Row first_row, Mask rows, Call& call, Slice<Ts>... slices) {
    Cursor cursor = shared;  // With no other name for it, the compiler can drop what the handler ignores.
    cursor.pruned = cursor.stopped = false;
    if (rows == all_rows && (slices.packed() && ...)) {
        for (Row bit = 0; bit < block_rows && !cursor.interrupted(); ++bit) {
            cursor.row = first_row + bit;
            call(cursor, slices.nth(bit)...);
        }
    } else {
        [[maybe_unused]] Row index = 0;
        for (const Row bit : Bits{rows}) {
            cursor.row = first_row + bit;
            call(cursor, slices.at(bit, index, rows)...);
            if (cursor.interrupted()) break;
            ++index;
        }
    }
    if (cursor.interrupted()) shared = cursor;
}

template <class Call, class... Ts>
void scan_span(Cursor& cursor, Row begin, Row end, Call& call, TypedColumn<Ts>... columns) {
    for (Row row = begin; row < end && !cursor.interrupted(); row = end_in_block(row, end)) {
        const Row index = block_of(row);
        Mask rows =
            (mask_between(row, end_in_block(row, end)) & ... & columns.column->block(index).visible());
        if (rows == 0) continue;
        try {
            scan_block(cursor, index * block_rows, rows, call, Slice<Ts>{columns.column->block(index)}...);
        } catch (...) {
            (columns.note_access(index, rows), ...);
            throw;
        }
        if (cursor.interrupted()) rows &= mask_between(row, cursor.row + 1);
        (columns.note_access(index, rows), ...);
    }
}

/// Calls `call(cursor, components...)` for each row of the traversal that has all of Ts.
template <class... Ts, class Call>
void scan(Traversal& traversal, Call call) {
    [&](TypedColumn<Ts>... columns) {
        if (((columns.column == nullptr || columns.column->size() == 0) || ...)) return;
        for_each_span(traversal.runs, traversal.cursor,
                      [&](Row begin, Row end) { scan_span(traversal.cursor, begin, end, call, columns...); });
    }(TypedColumn<Ts>::in(traversal.storage)...);
}

}  // namespace bough::detail
