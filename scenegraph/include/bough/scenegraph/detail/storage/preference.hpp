#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace bough::detail {

/// Whether one column would serve its loops better if it lay by kind or by row. Each use votes with about the
/// number of lookups that it stands to save.
///
/// A column changes sides only once the votes add up to more than the move costs, so a use that flips from
/// frame to frame moves nothing. Old votes count for only so much, so a use that has changed for good wins.
class Preference {
public:
    // Each is given the size of the column.
    void vote_for_kinds(std::size_t lookups, std::size_t size) { vote(static_cast<Votes>(lookups), size); }
    void vote_for_rows(std::size_t lookups, std::size_t size) { vote(-static_cast<Votes>(lookups), size); }

    /// A node that stays has lost its component. By kind, its others move now, and moved when it came.
    void count_toggle() noexcept { balance_ -= votes_for_a_toggle; }

    bool wants_kinds(std::size_t size) const { return balance_ >= static_cast<Votes>(size / 4 + 128); }
    bool wants_rows(std::size_t size) const { return balance_ <= -limit(size); }
    bool has_votes() const { return balance_ != 0; }
    bool leans_to_rows() const { return balance_ < 0; }
    std::int64_t balance() const { return balance_; }  ///< Above 0 for kinds.

    void insist_on_kinds(std::size_t size) { balance_ = limit(size); }
    void insist_on_rows(std::size_t size) { balance_ = -limit(size); }

private:
    using Votes = std::int64_t;

    static constexpr Votes votes_for_a_toggle = 64;

    static Votes limit(std::size_t size) { return 16 * static_cast<Votes>(size + 64); }

    void vote(Votes votes, std::size_t size) {
        balance_ = std::clamp(balance_ + votes, -limit(size), limit(size));
    }

    Votes balance_ = 0;
};

}  // namespace bough::detail
