// How columns number the nodes. docs/columns.md explains it.
#pragma once

#include <bough/framework/detail/platform.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace bough::columnar {

/// A small number that stays the same for a node's life, and is then reused.
using Slot = std::uint32_t;
constexpr Slot no_slot = ~Slot{0};
constexpr Slot root_slot = 0;

/// A node's position in the columns. It may change whenever the scene is not frozen.
using Row = std::uint32_t;
constexpr Row no_row = ~Row{0};

/// Consecutive rows that are also consecutive in pre-order.
struct Run {
    Row begin = 0;
    Row end = 0;
    std::uint32_t depth_shift =
        0;  ///< Add it to a row's stored depth, modulo 2^32, for the depth in the walk.
};
using Runs = std::vector<Run>;

/// A loop that looks only at components is none the worse for the rows of destroyed nodes, and has longer
/// runs.
enum class DeadRows : std::uint8_t { left_out, may_stay };

/// A row of one of some runs. Past the last run, the row means nothing.
struct Place {
    std::size_t run = 0;
    Row row = 0;

    static Place start_of(const Runs& runs, std::size_t run) {
        return {run, run < runs.size() ? runs[run].begin : 0};
    }
    bool operator==(const Place&) const = default;
};

/// One bit for each row of a block.
using Mask = std::uint64_t;
constexpr Mask all_rows = ~Mask{0};
constexpr Row block_rows = 64;

constexpr Row block_of(Row row) { return row / block_rows; }
constexpr Row bit_of(Row row) { return row % block_rows; }
constexpr Mask mask_of(Row row) { return Mask{1} << bit_of(row); }
constexpr bool has_bit(Mask mask, Row row) { return (mask >> bit_of(row) & 1) != 0; }
constexpr Row lowest_bit(Mask mask) { return static_cast<Row>(std::countr_zero(mask)); }

[[BOUGH_ALWAYS_INLINE]] inline Row count_bits(Mask mask) {
#if defined(BOUGH_GNU_EXTENSIONS) && defined(__x86_64__) && !defined(__POPCNT__)
    // Baseline x86-64 lacks the instruction, though nearly every processor has it.
    if (__builtin_cpu_supports("popcnt")) [[likely]] {
        asm volatile("popcnt %0, %0" : "+r"(mask) : : "cc");
        return static_cast<Row>(mask);
    }
#endif
    return static_cast<Row>(std::popcount(mask));
}

/// Where the part of [begin, end) that lies in `begin`'s block ends.
constexpr Row end_in_block(Row begin, Row end) { return std::min(end, begin - bit_of(begin) + block_rows); }

/// The rows [begin, end), which must be at least one and all in one block.
constexpr Mask mask_between(Row begin, Row end) {
    return all_rows >> (block_rows - (end - begin)) << bit_of(begin);
}

/// Those of `rows` that come before the first of `stops`; all of them if there is none.
constexpr Mask rows_before(Mask stops, Mask rows) { return rows & (stops - 1) & ~stops; }

/// The positions of a mask's set bits, lowest first: `for (Row bit : Bits{mask})`.
struct Bits {
    Mask mask;

    Bits begin() const { return *this; }
    static Bits end() { return {0}; }
    Row operator*() const { return lowest_bit(mask); }
    void operator++() { mask &= mask - 1; }
    bool operator==(const Bits&) const = default;
};

}  // namespace bough::columnar

namespace bough::detail {
using namespace columnar;
}
