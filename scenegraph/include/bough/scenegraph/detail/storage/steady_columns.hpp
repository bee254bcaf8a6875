#pragma once

#include <bough/scenegraph/detail/storage/column_set.hpp>

#include <span>
#include <vector>

namespace bough::detail {

/// Chooses, by their Preference, which of a scene's columns lie by kind.
class SteadyColumns {
public:
    /// Oldest first, and 64 at most.
    std::span<Column* const> all() const { return steady_; }

    Signature bits_in_use() const { return bits_in_use_; }
    std::uint64_t version() const { return version_; }  ///< Grows whenever one comes or goes.

    /// Whether a column could be one, were it wanted.
    static bool is_fit(const Column& column) { return column.type().relocate != nullptr; }
    bool has_room() const { return steady_.size() < most; }

    /// Has the next `review` look for new ones, which is not worth doing each time.
    void invite() { is_inviting_ = true; }

    /// Lets go of those that want rows; and if invited, takes those that want kinds.
    void review(const ColumnSet& columns);

    /// For when there are too many kinds.
    void let_go_of_newest();

private:
    static constexpr std::size_t most = 64;

    void let_go(std::size_t position);

    std::vector<Column*> steady_;
    Signature bits_in_use_ = 0;
    std::uint64_t version_ = 0;
    bool is_inviting_ = false;
};

}  // namespace bough::detail
