#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace bough::detail {

/// A node's position in the columns.
using Row = std::uint32_t;
constexpr Row no_row = ~Row{0};

/// One bit for each row of a block.
using Mask = std::uint64_t;
constexpr Mask all_rows = ~Mask{0};
constexpr Row block_rows = 64;

constexpr Row block_of(Row row) { return row / block_rows; }
constexpr Row bit_of(Row row) { return row % block_rows; }
constexpr Mask mask_of(Row row) { return Mask{1} << bit_of(row); }
constexpr Row lowest_bit(Mask mask) { return static_cast<Row>(std::countr_zero(mask)); }

/// Baseline x86-64 has no such instruction, and there g++ turns std::popcount into a library call.
constexpr Row count_bits(Mask mask) {
    mask -= mask >> 1 & 0x5555555555555555;
    mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333);
    return static_cast<Row>(((mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// Where the part of [begin, end) that lies in `begin`'s block ends.
constexpr Row end_in_block(Row begin, Row end) { return std::min(end, begin - bit_of(begin) + block_rows); }

/// The rows [begin, end), which must be at least one and all in one block.
constexpr Mask mask_between(Row begin, Row end) {
    return all_rows >> (block_rows - (end - begin)) << bit_of(begin);
}

/// The positions of a mask's set bits, lowest first: `for (Row bit : Bits{mask})`.
struct Bits {
    Mask mask;

    Bits begin() const { return *this; }
    static Bits end() { return {0}; }
    Row operator*() const { return lowest_bit(mask); }
    void operator++() { mask &= mask - 1; }
    bool operator==(const Bits&) const = default;
};

}  // namespace bough::detail
