#pragma once

#include <bough/framework/detail/dispatch/pin.hpp>
#include <bough/framework/detail/platform.hpp>
#include <bough/framework/reflection/type_info.hpp>
#include <bough/scenegraph/detail/storage/arena.hpp>
#include <bough/scenegraph/detail/storage/block.hpp>
#include <bough/scenegraph/detail/storage/homes.hpp>
#include <bough/scenegraph/detail/storage/preference.hpp>
#include <bough/scenegraph/detail/storage/removal_counts.hpp>
#include <bough/scenegraph/detail/storage/write_marks.hpp>

#include <functional>
#include <span>
#include <vector>

namespace bough::detail {

/// All components of one type in one scene, found through a Block for every 64 rows.
///
/// A component starts loose, in the arena, which `tidy` keeps in row order. In a steady column it then
/// settles: Kinds moves it into the segment for its node's kind. Nothing else ever moves one.
class Column {
public:
    /// `number` counts the scene's columns.
    Column(const TypeInfo& type, std::size_t number, Homes& homes)
        : key_{type.key},
          type_{type},
          homes_{homes},
          type_owner_{type.share()},
          number_{number},
          arena_{type.stride, type.alignment} {}
    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;
    ~Column();

    /// Stands in for a column that a scene does not have.
    static Column& none();

    const TypeInfo& type() const { return type_; }
    TypeKey key() const { return key_; }
    std::size_t number() const { return number_; }
    std::size_t size() const { return size_; }

    /// Good until the next `insert`. Past the last block there is an empty one.
    [[BOUGH_ALWAYS_INLINE]] const Block& block(Row index) const {
        return index < block_count_ ? blocks_[index] : empty_block;
    }
    Row block_count() const { return block_count_; }

    /// The first block in [index, end) that has a component, else `end`.
    Row next_occupied(Row index, Row end) const { return occupied_.next(index, end); }

    /// The first row in [row, end) that `shows`, else `end`.
    Row next_shown(Row row, Row end) const;

    template <class Use>
    void for_each_block(const Use& use) const {
        for (Row index = 0; (index = next_occupied(index, block_count_)) < block_count_; ++index) use(index);
    }

    template <class Use>
    void for_each_row(const Use& use) const {
        for_each_block([&](Row index) {
            for (const Row bit : Bits{blocks_[index].present}) use(index * block_rows + bit);
        });
    }

    /// How many blocks from `index` on, `most` at most, are all visible and loose, and make one array.
    Row solid_blocks(Row index, Row most) const;

    [[BOUGH_ALWAYS_INLINE]] bool contains(Row row) const {
        return block_of(row) < block_count_ && has_bit(blocks_[block_of(row)].present, row);
    }
    [[BOUGH_ALWAYS_INLINE]] bool shows(Row row) const { return has_bit(block(block_of(row)).visible(), row); }

    /// The row must have the component.
    std::byte* at(Row row) const { return at(row, type_.stride); }
    [[BOUGH_ALWAYS_INLINE]] std::byte* at(Row row, std::size_t stride) const {
        return at(row, slot_at(row), stride);
    }

    /// The same, sooner, for a caller that knows the row's slot.
    [[BOUGH_ALWAYS_INLINE]] std::byte* at(Row row, Slot slot, std::size_t stride) const {
        const Block& block = blocks_[block_of(row)];
        return has_bit(block.settled, row) ? at(homes_.by_slot[slot], stride)
                                           : block.place(bit_of(row), stride);
    }

    /// Null unless the row shows one.
    [[BOUGH_ALWAYS_INLINE]] std::byte* find_shown(Row row, std::size_t stride) const {
        if (block_of(row) - 1 < solid_count_)
            return known_not_null(blocks_[block_of(row)].first + bit_of(row) * stride);
        return shows(row) ? known_not_null(at(row, stride)) : nullptr;
    }

    /// The loose component of the node that has that slot and generation, in as few steps as may be.
    /// Null if it has none, and now and then if it has.
    [[BOUGH_ALWAYS_INLINE]] std::byte* find_loose(const Tree& tree, Slot slot, Generation generation,
                                                  std::size_t stride) const {
        const Row row = tree.row(slot);
        if (tree.generation(slot) != generation) return nullptr;
        if (block_of(row) - 1 < solid_count_) {  // The page's first block is far likelier to be in the cache.
            const Row page_blocks = blocks_in_a_page(stride);
            const Row lead = std::max<Row>(block_of(row) & ~(page_blocks - 1), 1);
            return known_not_null(blocks_[lead].first + (row - lead * block_rows) * stride);
        }
        if (block_of(row) >= block_count_) return nullptr;
        const Block& block = blocks_[block_of(row)];
        if (!has_bit(block.reserved & block.present, row)) return nullptr;
        return known_not_null(block.place(bit_of(row), stride));
    }

    /// The column must have a segment for that kind.
    [[BOUGH_ALWAYS_INLINE]] std::byte* at(Home home, std::size_t stride) const {
        return segment_starts_[home.kind] + home.index * stride;
    }

    /// Whether the arena's arrays hold all the visible components and nothing else.
    bool gapless() const { return type_.stride != 0 && holes_ == 0 && !is_steady() && !has_hidden(); }
    bool in_row_order() const { return in_row_order_; }  ///< If they do.
    const Arena& arena() const { return arena_; }

    Slot slot_at(Row row) const { return homes_.layout.slot(row); }

    /// For a component that is given out for writing by itself.
    [[BOUGH_ALWAYS_INLINE]] void give_out(Row row) noexcept {
        writes.latest = slot_at(row);
        writes.mark(block_of(row), mask_of(row));
    }

    /// Moves `value` in. A `hidden` component stays out of traversals until `reveal`.
    void insert(Row row, void* value, bool hidden);

    /// The same, much sooner, where it goes right after the last to come. Returns false, having done nothing,
    /// if it does not.
    [[BOUGH_ALWAYS_INLINE]] bool append(Row row, void* value, bool hidden) {
        if (row < after_last_ || block_of(row) != open_block_ || !arena_.has_room()) return false;
        Block& block = blocks_[open_block_];
        if (block.present == 0 || has_bit(block.settled, row) || (hidden && block.hidden == 0)) return false;
        type_.move_construct(arena_.next(), value, type_);
        arena_.allocate(1);
        arena_.prefetch();
        block.reserved |= mask_of(row);
        after_last_ = row + 1;
        ++size_;
        note_arrivals(open_block_, mask_of(row), hidden);
        writes.latest = slot_at(row);
        return true;
    }

    /// Hidden components for rows that have never had one. `construct` must fill the whole array, or none of
    /// it.
    std::byte* insert_array(Row begin, Row end, const std::function<void(void* places)>& construct);

    /// Gives the row's component a new value, in the same place.
    void replace(Row row, void* value);

    /// For a node that is being destroyed. Unless it returns null, the caller is to `end` that component
    /// before the scene thaws.
    [[BOUGH_ALWAYS_INLINE]] std::byte* take_out(Row row) noexcept {
        std::byte* component = type_.destroy != nullptr || Pin::any() ? at(row) : nullptr;
        holes_ += has_bit(blocks_[block_of(row)].settled, row) ? 0 : 1;
        --size_;
        note_departures(block_of(row), mask_of(row));
        return component;
    }
    void end(std::byte* component) const noexcept;

    /// `take_out` for some rows of one block, whose components must not need to be ended.
    void drop(Row index, Mask rows) noexcept;

    /// For a node that stays.
    void remove(Row row) noexcept;

    bool has_hidden() const { return !blocks_with_hidden_.empty(); }
    void reveal() noexcept;

    /// Counts one more reader of its write marks.
    void watch();

    /// The blocks as they will be once the rows have new numbers. Preparing them may
    /// throw and does no harm; `adopt` cannot throw.
    struct Renumbered {
        std::vector<Block> blocks;
        RowSet occupied;
        WriteMarks writes;
        std::size_t strays = 0;
    };
    Renumbered renumber(const Renumbering& renumbering) const;
    void adopt(Renumbered&& renumbered) noexcept;

    /// Whether it would pay to `tidy`: many components are out of order, or most places empty, or loops have
    /// long been stepping over a few such.
    bool untidy() const {
        if (type_.stride == 0 || is_steady()) return false;
        return pass_.next_block != no_row || strays_ > size_ / 16 + block_rows || mostly_holes() ||
               has_lain_untidy();
    }
    bool mostly_holes() const { return type_.stride != 0 && holes_ > size_ + block_rows; }

    /// Whether it is to be tidied at once. A large column has some time in which to be tidied part by part.
    bool overdue() const {
        const std::size_t grace = size_ > always_tidied_whole ? size_ / 4 : 0;
        return type_.stride != 0 && holes_ > size_ + block_rows + grace;
    }
    static constexpr std::size_t always_tidied_whole = 2048;

    /// Packs the loose components side by side in row order. After about `most` it stops, and the next call
    /// goes on from there. While nothing may move, it only lets new components fill the holes.
    void tidy(std::size_t most = no_row);
    /// Moves every component to new memory, and returns the old. A move must not throw.
    std::vector<AlignedBytes> move_out();

    /// Its bit in the signatures of kinds; 0 unless it is steady.
    Signature kind_bit() const { return kind_bit_; }
    bool is_steady() const { return kind_bit_ != 0; }

    void vote_for_kinds(std::size_t lookups) {
        preference.vote_for_kinds(lookups, size_);
        if (!is_steady()) note_use(lookups);
    }
    void vote_for_rows(std::size_t lookups) {
        preference.vote_for_rows(lookups, size_);
        if (!is_steady()) return note_use(lookups);
        if (preference.wants_rows(size_)) homes_.chores_due = true;
    }

    // For Kinds.
    void become_steady(Signature bit);
    void become_loose();  ///< If that throws, it stays steady.
    void fit_segment(KindNumber kind, const std::vector<Resident>& residents) {
        if (type_.stride != 0 &&
            (kind >= segments_.size() || segments_[kind].capacity != residents.capacity()))
            resize_segment(kind, residents);
    }
    void free_segment(KindNumber kind) noexcept;
    void move_settled(Home from, Home to) const noexcept {
        if (type_.stride != 0) type_.relocate(at(to, type_.stride), at(from, type_.stride));
    }
    void add_shortcut(std::size_t kind_count);
    void settle_block(Row index) noexcept;  ///< Each of its rows must have a home, and a segment there.
    void clear_arena();                     ///< For when no component is loose.

    WriteMarks writes;
    RemovalCounts removals;
    Preference preference;

private:
    struct Segment {
        AlignedBytes memory;
        std::size_t capacity = 0;
    };

    [[BOUGH_ALWAYS_INLINE]] void note_arrivals(Row index, Mask rows, bool hidden) noexcept {
        Block& block = blocks_[index];
        if (block.present == 0) occupied_.add_prepared(block_of(index), mask_of(index));
        block.present |= rows;
        if (hidden) block.hidden |= rows;
        writes.mark(index, rows);
        homes_.chores_due = true;
        if (!is_steady()) return;
        homes_.unsettled.add_prepared(index, rows);
        if (!hidden) homes_.are_current = false;
    }
    [[BOUGH_ALWAYS_INLINE]] void note_departures(Row index, Mask rows) noexcept {
        Block& block = blocks_[index];
        block.present &= ~rows;
        block.settled &= ~rows;
        if (block.present == 0) close_block(index);
        solid_count_ = std::min(solid_count_, index - 1);
        writes.mark(index, rows);
        uses_since_erase_ = 0;
        homes_.chores_due = true;
        if (is_steady()) homes_.are_current = false;
    }
    void close_block(Row index) noexcept;
    void forget_unused_places(Row first_block, Row last_block) noexcept;
    void mark_all_unsettled();
    void extend_segments(std::size_t kind_count);
    void resize_segment(KindNumber kind, const std::vector<Resident>& residents);
    void move_segments_out(std::vector<AlignedBytes>& old_memory);
    bool has_lain_untidy() const {
        return strays_ + holes_ > 0 && uses_since_erase_ > 16 * (size_ + block_rows);
    }
    void note_use(std::size_t lookups) {
        uses_since_erase_ += lookups;
        if (has_lain_untidy()) homes_.chores_due = true;
    }

    void begin_pass();
    void gather(Row index, Mask rows);
    void end_pass() noexcept;
    void reuse_holes();
    void extend_to(Row block_index);

    static constexpr Row blocks_in_a_page(std::size_t stride) {
        return static_cast<Row>(Arena::page_places(stride) / block_rows);
    }

    static inline const Block empty_block{};

    std::vector<Block> blocks_;
    Row block_count_ = 0;  ///< Spares each lookup the division in `blocks_.size()`.
    Row solid_count_ = 0;  ///< So many blocks after the first are solid, and fill the arena's pages in turn.
    std::vector<std::byte*> segment_starts_;  ///< By kind; null where there is none.
    TypeKey key_;
    Signature kind_bit_ = 0;
    const TypeInfo& type_;
    Homes& homes_;
    std::shared_ptr<const TypeInfo> type_owner_;
    std::size_t number_;
    std::vector<Segment> segments_;
    RowSet occupied_;  ///< Of blocks, not rows.
    Arena arena_;
    std::vector<Row> blocks_with_hidden_;
    std::size_t size_ = 0;
    std::size_t strays_ = 0;   ///< Places in scattered blocks.
    std::size_t holes_ = 0;    ///< Places in the arena that hold nothing.
    Row after_last_ = 0;       ///< The row after the last that was given a place.
    Row open_block_ = no_row;  ///< That row's block, if the arena's next place would follow on in it.
    bool in_row_order_ = true;
    std::size_t uses_since_erase_ = 0;

    /// Of `tidy`.
    struct {
        Row next_block = no_row;     ///< `no_row` unless one is under way.
        std::size_t old_pages = 0;   ///< Those of the arena that it is emptying.
        bool was_cut_short = false;  ///< The last was, by the rows getting new numbers.
    } pass_;
};

}  // namespace bough::detail
