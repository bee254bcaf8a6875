#pragma once

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/steady_columns.hpp>

#include <memory>
#include <span>
#include <vector>

namespace bough::detail {

/// The nodes that have one set of steady types. Each of those columns has a segment for them, so a loop over
/// any of the types is a loop over arrays.
struct NodeKind {
    Signature signature = 0;          ///< 0 while its number is spare.
    std::vector<Resident> residents;  ///< By index. The segments have the same capacity.
    bool in_row_order = true;

    // Between an edit and the next `settle`.
    RowSet holes;
    Row hole_count = 0;
    Row first_hole = 0;  ///< There is none before it.
    Row arrivals = 0;
    bool is_touched = false;
};

/// Sorts a scene's nodes by which steady types they have.
///
/// No edit moves anything: a new component is loose, and one that goes leaves a hole. `settle` then makes
/// one move for each node, however many edits it has had. Newcomers fill the holes, and a kind's last nodes
/// fill those that are left.
class Kinds {
public:
    Kinds(Anchor& anchor, const Tree& tree, const Layout& layout);
    ~Kinds();

    /// By number.
    std::span<const NodeKind> all() const { return kinds_; }

    /// Changes whenever a kind or a steady column comes or goes.
    std::uint64_t version() const { return version_ + steady.version(); }

    /// For a node that has been destroyed.
    void vacate(Slot slot) noexcept {
        const Home home = slot < homes.by_slot.size() ? std::exchange(homes.by_slot[slot], {}) : Home{};
        if (home.kind != no_kind) leave(home);
    }

    [[BOUGH_ALWAYS_INLINE]] void prefetch(Slot slot) const {
        if (slot < homes.by_slot.size()) BOUGH_PREFETCH(&homes.by_slot[slot]);
    }

    /// Makes the homes current. Components may move. If it throws, nothing is lost.
    void settle(const ColumnSet& columns);

    /// For after the rows have been put in another order.
    void check_row_order() noexcept;

    Homes homes;
    SteadyColumns steady;

private:
    struct Move {
        Row row;
        Resident resident;
        KindNumber to;
    };
    struct Numbers;

    bool plan_moves(std::size_t most_kinds);
    void plan_block(Row index, Mask rows);
    KindNumber number_for(Signature signature);
    void drop_empty_kinds();
    void make_room_for_arrivals();
    void move_node(Move move);
    void settle_loose(Column& column);
    void close_holes(KindNumber number) noexcept;
    void shrink_if_sparse(KindNumber number);
    void leave(Home home) noexcept;
    void touch(KindNumber number) noexcept;

    std::vector<NodeKind> kinds_;
    std::unique_ptr<Numbers> numbers_;
    std::vector<KindNumber> touched_;  ///< With room for every kind.
    std::vector<Move> moves_;
    std::uint64_t version_ = 1;
};

}  // namespace bough::detail
