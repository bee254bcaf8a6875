#pragma once

#include <bough/scenegraph/detail/storage/tree.hpp>

namespace bough::detail {

/// A set of steady types, with a bit for each.
using Signature = std::uint64_t;

using KindNumber = std::uint16_t;
constexpr KindNumber no_kind = 0;

/// Where a node's settled components lie: at the same index in each column's segment for its kind.
struct Home {
    static constexpr std::uint16_t no_age = 0;

    KindNumber kind = no_kind;

    /// `Anchor::age_of` the node's generation, if it fits, for as long as the node lives and has all that its
    /// kind says. So a handle that finds its own here needs no other check.
    std::uint16_t age = no_age;

    Row index = 0;
};

inline bool lies_before(const Home& a, const Home& b) {
    return a.kind != b.kind ? a.kind < b.kind : a.index < b.index;
}

/// The node at one index of a kind: all that a handle to it needs.
struct Resident {
    Slot slot = no_slot;  ///< `no_slot` for a hole.
    Generation generation = 0;
};

}  // namespace bough::detail
