#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/columnar/rows.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <utility>

namespace bough::detail {

/// Says which of 64 consecutive rows have a component, and where each one lies.
///
/// A component is settled, and lies with those of its node's kind; or it is loose, and the block has its
/// place. Normally the loose ones are packed: side by side in row order, so that a row's place follows from
/// counting the bits below it. One that arrives out of turn scatters the block, which then lists each
/// place in a table until the column is next tidied. Either way nothing has to move.
struct Block {
    using Table = std::array<std::byte*, block_rows>;

    Mask present = 0;   ///< Rows that have the component.
    Mask settled = 0;   ///< Those of them that lie by kind.
    Mask reserved = 0;  ///< Rows that have a loose place: the others, and the holes left by removals.
    Mask hidden = 0;    ///< Rows that got it during the current traversal, which must not see it.
    std::byte* first = nullptr;
    std::unique_ptr<Table> table;

    Mask visible() const { return present & ~hidden; }
    Mask loose() const { return present & ~settled; }

    /// The row must be reserved.
    [[BOUGH_ALWAYS_INLINE]] std::byte* place(Row bit, std::size_t stride) const {
        if (table) return (*table)[bit];
        if (reserved == all_rows) return first + stride * bit;
        return first + stride * count_bits(reserved & (mask_of(bit) - 1));
    }

    /// The first of some loose rows, and those after it that make one array with it.
    Mask first_array(Mask rows, std::size_t stride) const {
        const Row lowest = lowest_bit(rows);
        if (!table) return rows_before(reserved & ~rows & all_rows << lowest, rows);
        const std::byte* next = (*table)[lowest];
        for (const Row bit : Bits{rows}) {
            if ((*table)[bit] != std::exchange(next, next + stride)) return rows_before(mask_of(bit), rows);
        }
        return rows;
    }

    /// Gives rows their places, side by side. Returns how many places this took out of packed order.
    std::size_t reserve(Mask rows, std::byte* places, std::size_t stride) {
        if (reserved == 0) {
            first = places;
            reserved = rows;
            return 0;
        }
        const Row lowest = lowest_bit(rows);
        const bool in_turn =
            stride == 0 || (!table && reserved < mask_of(lowest) && place(lowest, stride) == places);
        std::size_t strays = 0;
        if (!in_turn) {
            strays = table ? 0 : scatter(stride);
            for (const Row bit : Bits{rows}) {
                (*table)[bit] = std::exchange(places, places + stride);
                ++strays;
            }
        }
        reserved |= rows;
        return strays;
    }

    /// For when it has no loose component.
    void forget_places() noexcept {
        reserved = 0;
        table.reset();
    }

    /// Lists a packed block's places in a table, and returns how many there are.
    std::size_t scatter(std::size_t stride) {
        table = std::make_unique_for_overwrite<Table>();
        std::size_t count = 0;
        for (const Row bit : Bits{reserved}) (*table)[bit] = first + stride * count++;
        return count;
    }
};

}  // namespace bough::detail
