// The per-column path: a plain loop over the rows that have all of some components.
#pragma once

#include <bough/scenegraph/detail/storage/typed_column.hpp>
#include <bough/scenegraph/detail/traversal/parallel.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>

#include <array>

namespace bough::detail {

/// Calls `call(cursor, components...)` for `count` components that lie side by side in every column.
template <class RowOf, class Call, class... Ts>
[[gnu::always_inline]] inline void scan_arrays(Cursor& shared, std::size_t count, RowOf row_of, Call& call,
                                               Slice<Ts>... slices) {
    Cursor cursor = shared;  // With no other name for it, the compiler can drop what the handler ignores.
    cursor.pruned = cursor.stopped = false;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
        cursor.row = row_of(static_cast<Row>(i));
        call(cursor, slices.nth(i)...);
        if (cursor.interrupted()) break;
    }
    if (cursor.interrupted()) shared = cursor;
}

/// The same for any rows of one block.
template <class Call, class... Ts>
[[gnu::always_inline]] inline void scan_block(Cursor& shared, Row first_row, Mask rows, Call& call,
                                              Slice<Ts>... slices) {
    Cursor cursor = shared;
    cursor.pruned = cursor.stopped = false;
    const auto loop = [&](auto component_at) {
        Row index = 0;
        for (const Row bit : Bits{rows}) {
            cursor.row = first_row + bit;
            call(cursor, component_at(slices, bit, index)...);
            if (cursor.interrupted()) break;
            ++index;
        }
    };
    if ((slices.needs_no_counting(rows) && ...)) {
        loop([](const auto& slice, Row bit, Row index) -> auto& {
            return slice.nth(slice.full() ? bit : index);
        });
    } else {
        loop([](const auto& slice, Row bit, Row /*index*/) -> auto& { return slice.at(bit); });
    }
    if (cursor.interrupted()) shared = cursor;
}

template <class Call, class... Ts>
void scan_span(Cursor& cursor, Row begin, Row end, Call& call, TypedColumn<Ts>... columns) {
    constexpr Row most_blocks_at_once = 64;  // A prune wastes the look ahead.
    for (Row row = begin; row < end && !cursor.interrupted();) {
        const Row index = block_of(row);
        const Mask rows =
            (mask_between(row, end_in_block(row, end)) & ... & columns.column->block(index).visible());
        if (rows == 0) {
            Row next = index + 1;
            ((next = columns.column->next_occupied(next, block_of(end) + 1)), ...);
            row = next * block_rows;
            continue;
        }
        Row solid = 0;
        if (rows == all_rows) {
            solid = std::min(block_of(end) - index, most_blocks_at_once);
            ((solid = columns.column->solid_blocks(index, solid)), ...);
        }
        const Row blocks = std::max<Row>(solid, 1);

        // Marked afterwards, when it is known how far the handler went.
        const auto mark_up_to = [&](Row stop) {
            if (!((columns.writes && columns.column->writes.watched()) || ...)) return;
            for (Row first = row; first < stop; first = end_in_block(first, stop)) {
                (columns.mark(block_of(first), rows & mask_between(first, end_in_block(first, stop))), ...);
            }
        };
        const Row stop = std::min(end, (index + blocks) * block_rows);
        try {
            if (solid > 0) {
                scan_arrays(
                    cursor, stop - row, [row](Row i) { return row + i; }, call,
                    Slice<Ts>{columns.column->block(index).first}...);
            } else {
                scan_block(cursor, index * block_rows, rows, call,
                           Slice<Ts>{columns.column->block(index)}...);
            }
        } catch (...) {
            mark_up_to(stop);
            throw;
        }
        mark_up_to(cursor.interrupted() ? cursor.row + 1 : stop);
        row = stop;
    }
}

template <class Call, class... Ts>
void scan_group(const PackedGroup& group, Cursor& cursor, Call& call, TypedColumn<Ts>... columns) {
    if (group.rows().empty()) return;
    const Row* rows = group.rows().data();
    write_then_mark(
        [&] {
            scan_arrays(
                cursor, group.rows().size(), [rows](Row i) { return rows[i]; }, call,
                Slice<Ts>{columns.column->at(rows[0])}...);
        },
        [&] { ((columns.writes ? group.mark_written(*columns.column) : void()), ...); });
}

template <class Call, class... Ts>
void scan_columns(Traversal& traversal, Call& call, TypedColumn<Ts>... columns) {
    if (((columns.column == nullptr || columns.column->size() == 0) || ...)) return;
    const std::array loops{WritingLoop{columns.marks(), traversal.options.threads != 1}...};
    if constexpr (sizeof...(Ts) > 1) {
        const std::array<Column*, sizeof...(Ts)> all{columns.column...};
        const bool may_use_group = traversal.cursor.in_memory_order && traversal.options.threads == 1;
        if (const PackedGroup* group = may_use_group ? traversal.storage.current_group(all) : nullptr) {
            return scan_group(*group, traversal.cursor, call, columns...);
        }
    }
    const auto scan_runs = [&](const Runs& runs, Cursor& cursor) {
        for_each_span(runs, cursor,
                      [&](Row begin, Row end) { scan_span(cursor, begin, end, call, columns...); });
    };
    for_each_part(traversal, std::cref(scan_runs));
}

/// Calls `call(component)` for all of a column without finding out their rows, which for a rare type is
/// most of the work. Returns false, having done nothing, if the traversal or the column does not allow that.
template <class T, class Call>
bool scan_without_rows(const Traversal& traversal, Call& call) {
    Column* column = TypedColumn<T>::in(traversal.storage).column;
    if (column == nullptr || !traversal.cursor.in_memory_order || !column->gapless()) return false;
    WriteMarks* marks = TypedColumn<T>{column}.marks();
    const WritingLoop loop{marks};
    const auto call_all = [&] {
        for (const std::span<std::byte> array : column->arrays()) {
            for (T& component : std::span{reinterpret_cast<T*>(array.data()), array.size() / sizeof(T)})
                call(component);
        }
    };
    write_then_mark(call_all, [marks] {
        if (marks != nullptr) marks->all = marks->watched();
    });
    return true;
}

/// Calls `call(cursor, components...)` for each row of the traversal that has all of Ts.
template <class... Ts, class Call>
void scan(Traversal& traversal, Call call) {
    scan_columns(traversal, call, TypedColumn<Ts>::in(traversal.storage)...);
}

}  // namespace bough::detail
