#pragma once

#include <bough/scenegraph/detail/traversal/join.hpp>
#include <bough/scenegraph/detail/traversal/traversal.hpp>

namespace bough::detail {

/// Where one term's components lie, for the current stretch. It is a copy, and stays right while handlers add
/// components, since that moves none.
struct Lane {
    Column* column;
    Role role;
    bool writes;  ///< And is to mark that: threads leave it to `for_each_part`.

    // As in a Block. For an array, `first` is all there is; it is null if an Optional is missing.
    std::byte* first;
    const Block::Table* table;
    Mask reserved;
    Mask shown;
    Block::Table settled_places;
};

/// Which of several threads' shares of a loop.
struct Part {
    std::size_t number = 0;
    std::size_t count = 1;
};

/// Hands a loop the matches of a join, a stretch at a time: arrays that lie side by side in every column
/// where it can, and else the matching rows of one block. It marks what the loop has written, and follows its
/// prunes.
class Stretches {
public:
    /// There is a lane for each of the join's terms. Unless the loop `needs_rows`, it may not be told them.
    Stretches(Join& join, const Traversal& traversal, Part part, Cursor& cursor, std::span<Lane> lanes,
              bool needs_rows);
    Stretches(const Stretches&) = delete;
    Stretches& operator=(const Stretches&) = delete;
    ~Stretches();

    /// Returns false once there are no more. After an interruption, the cursor must be on the row that made
    /// it.
    bool next() {
        if (cursor_.stopped) return false;
        return source_ == Source::kinds ? next_kind() : source_ == Source::arena ? next_page() : next_rows();
    }

    const Join::Outcome& outcome() const { return outcome_; }

    // For arrays.
    std::size_t count = 0;                ///< 0 for a block.
    const Resident* residents = nullptr;  ///< Null if the rows follow each other from `first_row` on.

    // For a block, too.
    Row first_row = 0;
    Mask mask = 0;

private:
    enum class Source : std::uint8_t { kinds, arena, blocks };

    Source choose_source(Join& join, const Traversal& traversal, bool needs_rows);
    bool next_kind();
    bool start_kind();
    void show_arrays(Home first, Row end);
    bool next_page();
    bool next_rows();
    Row solid_blocks(Row index, Row end) const;
    void show_block(Row index);
    void mark_given() noexcept;
    void mark_kinds_so_far() const noexcept;

    Storage& storage_;
    Cursor& cursor_;
    std::span<Lane> lanes_;
    Part part_;
    const Runs* runs_;
    Runs own_runs_;
    Source source_;
    Join::Outcome outcome_;

    std::span<const KindNumber> kinds_;
    std::span<const Home> left_out_;
    std::span<const Home> left_out_ahead_;
    Home next_;
    Row kind_end_ = 0;
    std::size_t done_ = 0;       ///< How many kinds or pages it has come to.
    std::size_t unvisited_ = 0;  ///< Of the arena's components.
    Place place_;                ///< Where the next stretch of rows may start.
    Row unmarked_ = no_row;      ///< The rows from this one up to `place_` have been given, but not marked.
};

/// Calls `work` for each of some parts of a traversal, on its threads, and then has the join vote.
void for_each_part(Join& join, Traversal& traversal, std::size_t parts,
                   const std::function<Join::Outcome(Part, Cursor&)>& work);

}  // namespace bough::detail
