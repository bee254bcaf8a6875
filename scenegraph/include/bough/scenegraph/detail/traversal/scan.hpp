// The per-column path: a plain loop over the nodes that match a type list.
#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/array_slice.hpp>
#include <bough/scenegraph/detail/traversal/parallel.hpp>
#include <bough/scenegraph/detail/traversal/stretches.hpp>
#include <bough/scenegraph/detail/traversal/terms.hpp>

#include <array>

namespace bough::detail {

/// One term's components in a block.
template <class T>
class BlockSlice {
public:
    explicit BlockSlice(const Lane& lane)
        : packed_{lane.first}, table_{lane.table}, reserved_{lane.reserved} {}

    /// Whether each of those rows is found by its bit, or by its number among them.
    bool needs_no_counting(Mask rows) const { return table_ == nullptr && (full() || reserved_ == rows); }
    T& without_counting(Row bit, Row number) const { return packed_.nth(full() ? bit : number); }

    T& at(Row bit) const {
        if (table_ != nullptr) return *reinterpret_cast<T*>((*table_)[bit]);
        return packed_.nth(full() ? bit : count_bits(reserved_ & (mask_of(bit) - 1)));
    }

private:
    bool full() const { return reserved_ == all_rows; }

    ArraySlice<T> packed_;
    const Block::Table* table_;
    Mask reserved_;
};

// An Optional comes as a pointer.
template <class T>
struct ArraySlice<T*> {
    std::byte* first;

    T* nth(std::size_t index) const { return first != nullptr ? &ArraySlice<T>{first}.nth(index) : nullptr; }
};

template <class T>
class BlockSlice<T*> {
public:
    explicit BlockSlice(const Lane& lane) : present_{lane}, shown_{lane.shown} {}

    bool needs_no_counting(Mask /*rows*/) const { return true; }
    T* without_counting(Row bit, Row /*number*/) const { return at(bit); }
    T* at(Row bit) const { return (shown_ & mask_of(bit)) != 0 ? &present_.at(bit) : nullptr; }

private:
    BlockSlice<T> present_;
    Mask shown_;
};

/// Calls `call(cursor, components...)` for components that lie side by side in every column.
template <class Call, class... Ts>
[[BOUGH_ALWAYS_INLINE]] inline void scan_arrays(Cursor& shared, const Stretches& stretch, Call& call,
                                                ArraySlice<Ts>... slices) {
    Cursor cursor = shared;  // With no other name for it, the compiler can drop what the handler ignores.
    cursor.pruned = cursor.stopped = false;
    const std::size_t count = stretch.count;
    const Resident* residents = stretch.residents;
    const Row first_row = stretch.first_row;
    BOUGH_UNROLL
    for (std::size_t i = 0; i < count; ++i) {
        cursor.row = first_row + static_cast<Row>(i);
        cursor.resident = residents != nullptr ? residents + i : nullptr;
        call(cursor, slices.nth(i)...);
        if (cursor.interrupted()) break;
    }
    if (cursor.interrupted()) shared.interrupt_as(cursor);
}

/// The same for any rows of one block.
template <class Call, class... Ts>
[[BOUGH_ALWAYS_INLINE]] inline void scan_block(Cursor& shared, Row first_row, Mask rows, Call& call,
                                               BlockSlice<Ts>... slices) {
    Cursor cursor = shared;
    cursor.pruned = cursor.stopped = false;
    cursor.resident = nullptr;
    if ((slices.needs_no_counting(rows) && ...)) {
        for ([[maybe_unused]] Row number = 0; rows != 0 && !cursor.interrupted();
             rows &= rows - 1, ++number) {
            cursor.row = first_row + lowest_bit(rows);
            call(cursor, slices.without_counting(lowest_bit(rows), number)...);
        }
    } else {
        for (; rows != 0 && !cursor.interrupted(); rows &= rows - 1) {
            cursor.row = first_row + lowest_bit(rows);
            call(cursor, slices.at(lowest_bit(rows))...);
        }
    }
    if (cursor.interrupted()) shared.interrupt_as(cursor);
}

template <class Call, class... Parameters, std::size_t... I>
[[BOUGH_ALWAYS_INLINE]] inline void scan_stretches(Stretches& stretches, [[maybe_unused]] const Lane* lanes,
                                                   Cursor& cursor, Call& call,
                                                   boost::mp11::mp_list<Parameters...> /*passed*/,
                                                   std::index_sequence<I...> /*their lanes*/) {
    while (stretches.next()) {
        if (stretches.count > 0) {
            scan_arrays(cursor, stretches, call, ArraySlice<Parameters>{lanes[I].first}...);
        } else {
            scan_block(cursor, stretches.first_row, stretches.mask, call,
                       BlockSlice<Parameters>{lanes[I]}...);
        }
    }
}

template <class... Ts>
Join& join_of(Storage& storage) {
    return Join::of(storage, type_key<boost::mp11::mp_list<Term<Ts>...>>(),
                    [] { return std::vector<Handler>{Term<Ts>::handler()...}; });
}

/// Calls `call(cursor, arguments...)` for each match in one part of the traversal. Unless it `needs_rows`, it
/// must not look at the cursor's row, prune or stop.
template <class... Ts, class Call>
[[BOUGH_ALWAYS_INLINE]] inline Join::Outcome scan_part(Join& join, const Traversal& traversal, Part part,
                                                       Cursor& cursor, bool needs_rows, Call& call) {
    using Parameters = ParametersOf<Ts...>;
    std::array<Lane, sizeof...(Ts)> lanes;
    Stretches stretches{join, traversal, part, cursor, lanes, needs_rows};
    scan_stretches(stretches, lanes.data(), cursor, call, Parameters{},
                   std::make_index_sequence<boost::mp11::mp_size<Parameters>::value>{});
    return stretches.outcome();
}

/// The same for all of it, on its threads.
template <class... Ts, class Call>
void scan(Traversal& traversal, bool needs_rows, Call call) {
    Join& join = join_of<Ts...>(traversal.storage);
    if (join.is_empty()) return;
    const auto work = [&](Part part, Cursor& cursor) BOUGH_NOINLINE_LAMBDA {
        Call own = call;  // A copy, which no write to a component can be taken to change.
        return scan_part<Ts...>(join, traversal, part, cursor, needs_rows, own);
    };
    const bool may_divide = traversal.options.threads != 1 && traversal.cursor.independent;
    const std::size_t parts = may_divide ? part_count(traversal) : 1;
    parts == 1 ? join.vote(work({}, traversal.cursor))
               : for_each_part(join, traversal, parts, std::cref(work));
}

}  // namespace bough::detail
