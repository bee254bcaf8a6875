#include <bough/scenegraph/detail/traversal/stretches.hpp>

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/traversal/parallel.hpp>

namespace bough::detail {
namespace {

/// A loop over one column loses little to a few holes.
constexpr std::size_t nearly_a_block = 48;

/// The next block in [index, end) in which each required column has a component.
template <class Terms>
Row next_candidate(const Terms& terms, Row index, Row end) {
    for (const auto& term : terms) {
        if (is_required(term.role)) index = term.column->next_occupied(index, end);
    }
    return index;
}

template <class Terms>
void mark_block(const Terms& terms, Row index, Mask rows) noexcept {
    for (const auto& term : terms) {
        const Mask written = term.writes ? rows & term.column->block(index).visible() : 0;
        if (written != 0) term.column->writes.mark(index, written);
    }
}

template <class Terms>
void mark_matches(const Terms& terms, Row begin, Row end) noexcept {
    for (Row row = begin; row < end;
         row = block_rows * next_candidate(terms, block_of(row) + 1, block_of(end) + 1))
        mark_block(terms, block_of(row),
                   matching_rows(terms, block_of(row)) & mask_between(row, end_in_block(row, end)));
}

template <class Term>
bool is_watched(const Term& term) {
    return term.writes && term.column->writes.watched();
}

/// The one kind that has nodes, if that is so and they lie in the order of their rows.
std::span<const KindNumber> only_kind(const Kinds& known, std::span<const KindNumber> kinds) {
    const auto has_nodes = [&](KindNumber number) { return !known.all()[number].residents.empty(); };
    const auto first = std::ranges::find_if(kinds, has_nodes);
    if (first == kinds.end() || std::any_of(first + 1, kinds.end(), has_nodes)) return {};
    return known.all()[*first].in_row_order ? std::span{first, 1} : std::span<const KindNumber>{};
}

}  // namespace

Stretches::Stretches(Join& join, const Traversal& traversal, Part part, Cursor& cursor, std::span<Lane> lanes,
                     bool needs_rows)
    : storage_{traversal.storage}, cursor_{cursor}, lanes_{lanes}, part_{part}, runs_{&traversal.runs} {
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const Join::Term& term = join.terms()[i];
        lanes[i].column = term.column;
        lanes[i].role = term.role;
        lanes[i].writes = term.writes && term.column->size() > 0 && part.count == 1;
    }
    outcome_.in_any_order = cursor.in_memory_order;
    source_ = choose_source(join, traversal, needs_rows);
    if (source_ == Source::blocks && part.count > 1)
        runs_ = &(own_runs_ = split_in_order(traversal.runs, part.count)[part.number]);
    place_ = Place::start_of(*runs_, 0);
    for (const Lane& lane : lanes) {
        if (lane.writes) ++lane.column->writes.loops;
    }
}

Stretches::~Stretches() {
    bool has_readers = false;
    for (const Lane& lane : lanes_) {
        if (lane.writes) --lane.column->writes.loops;
        has_readers = has_readers || is_watched(lane);
    }
    if (has_readers) mark_given();
}

[[BOUGH_ALWAYS_INLINE]] inline Stretches::Source Stretches::choose_source(Join& join,
                                                                          const Traversal& traversal,
                                                                          bool needs_rows) {
    // In one run of all the rows, their order is that of the tree.
    const Runs& runs = traversal.runs;
    const bool is_whole = runs.size() == 1 && runs[0].begin == 0 && runs[0].end == storage_.visible_rows();
    if (!is_whole && !traversal.most_of_scene) return Source::blocks;
    if (traversal.most_of_scene) left_out_ = left_out_ahead_ = traversal.most_of_scene->homes_left_out;

    cursor_.depth_shift = runs[0].depth_shift;
    if (const std::vector<KindNumber>* kinds = join.kinds()) {
        kinds_ = cursor_.independent ? std::span{*kinds} : only_kind(storage_.kinds, *kinds);
        outcome_.by_kind = cursor_.in_memory_order || (!cursor_.independent && !kinds_.empty());
        return outcome_.by_kind ? Source::kinds : Source::blocks;
    }
    const Column& column = *lanes_[0].column;
    const bool is_plain = is_whole && lanes_.size() == 1 && !needs_rows && part_.count == 1;
    return is_plain && column.gapless() && (cursor_.in_memory_order || column.in_row_order())
               ? Source::arena
               : Source::blocks;
}

[[BOUGH_ALWAYS_INLINE]] inline bool Stretches::start_kind() {
    while (done_ < kinds_.size()) {
        next_ = {.kind = kinds_[done_++]};
        const std::size_t size = storage_.kinds.all()[next_.kind].residents.size();
        kind_end_ = static_cast<Row>(size);
        if (part_.count > 1) {
            next_.index = static_cast<Row>(size * part_.number / part_.count);
            kind_end_ = static_cast<Row>(size * (part_.number + 1) / part_.count);
        }
        if (next_.index < kind_end_) return true;
    }
    count = 0;
    return false;
}

[[BOUGH_ALWAYS_INLINE]] inline void Stretches::show_arrays(Home first, Row end) {
    const NodeKind& kind = storage_.kinds.all()[first.kind];
    residents = &kind.residents[first.index];
    count = end - first.index;
    outcome_.matches += count;
    for (Lane& lane : lanes_) {
        if (!is_passed(lane.role)) break;
        const Column& column = *lane.column;
        const std::size_t stride = column.type().stride;
        const bool has_it = (kind.signature & column.kind_bit()) != 0;
        lane.first = !has_it       ? nullptr
                     : stride == 0 ? column.at(storage_.tree.row(residents->slot))
                                   : column.at(first, stride);
    }
}

bool Stretches::next_kind() {
    if (cursor_.pruned) {  // The rest goes by rows, which can skip a subtree.
        source_ = Source::blocks;
        outcome_.by_kind = false;
        unmarked_ = 0;
        return next_rows();
    }
    for (;;) {
        if (next_.index >= kind_end_ && !start_kind()) return false;

        // Up to the next node that is left out.
        const Home first = next_;
        while (!left_out_ahead_.empty() && lies_before(left_out_ahead_.front(), first))
            left_out_ahead_ = left_out_ahead_.subspan(1);
        const bool is_cut_short = !left_out_ahead_.empty() && left_out_ahead_.front().kind == first.kind;
        const Row end = is_cut_short ? std::min(kind_end_, left_out_ahead_.front().index) : kind_end_;
        next_.index = end + 1;
        if (end == first.index) continue;

        show_arrays(first, end);
        return true;
    }
}

bool Stretches::next_page() {
    // Those that a handler adds come later, and do not count.
    const Column& column = *lanes_[0].column;
    if (done_ == 0) unvisited_ = outcome_.matches = outcome_.in_arrays = column.size();
    while (unvisited_ > 0) {
        const std::span<std::byte> array = column.arena().array(done_++);
        lanes_[0].first = array.data();
        count = std::min(unvisited_, array.size() / column.type().stride);
        unvisited_ -= count;
        if (count > 0) return true;
    }
    return false;
}

bool Stretches::next_rows() {
    const Runs& runs = *runs_;
    for (const Lane& lane : lanes_) {
        if (!is_watched(lane)) continue;
        mark_given();
        break;
    }
    unmarked_ = no_row;
    if (std::exchange(cursor_.pruned, false))
        place_ = storage_.layout.after_subtree(runs, {place_.run, cursor_.row});

    while (place_.run < runs.size()) {
        const Run& run = runs[place_.run];
        const Row row = place_.row;
        if (row >= run.end) {
            place_ = Place::start_of(runs, place_.run + 1);
            continue;
        }
        const Row index = block_of(row);
        mask = matching_rows(lanes_, index) & mask_between(row, end_in_block(row, run.end));
        if (mask == 0) {
            place_.row = block_rows * next_candidate(lanes_, index + 1, block_of(run.end) + 1);
            continue;
        }

        const Row solid = mask == all_rows ? solid_blocks(index, block_of(run.end)) : 0;
        show_block(index);
        residents = nullptr;
        first_row = index * block_rows;
        count = std::size_t{solid} * block_rows;
        const std::size_t matches = solid > 0 ? count : count_bits(mask);
        outcome_.matches += matches;
        if (solid > 0 || (lanes_.size() == 1 && matches >= nearly_a_block)) outcome_.in_arrays += matches;
        cursor_.depth_shift = run.depth_shift;
        unmarked_ = row;
        place_.row = std::min(run.end, (index + std::max<Row>(solid, 1)) * block_rows);
        return true;
    }
    return false;
}

Row Stretches::solid_blocks(Row index, Row end) const {
    constexpr Row most_at_once = 64;  // A prune wastes the look ahead.
    Row solid = std::min(end - index, most_at_once);
    for (const Lane& lane : lanes_) {
        if (is_required(lane.role) || lane.column->block(index).visible() != 0) {
            solid = lane.column->solid_blocks(index, solid);
        } else if (solid > 0) {
            solid = lane.column->next_occupied(index + 1, index + solid) - index;
        }
    }
    return solid;
}

void Stretches::show_block(Row index) {
    for (Lane& lane : lanes_) {
        if (!is_passed(lane.role)) break;
        const Block& block = lane.column->block(index);
        lane.shown = block.visible();
        lane.first = lane.shown != 0 ? block.first : nullptr;
        lane.table = block.table.get();
        lane.reserved = block.reserved;
        if (block.settled == 0) continue;
        lane.table = &lane.settled_places;
        for (const Row bit : Bits{mask & lane.shown})
            lane.settled_places[bit] = lane.column->at(index * block_rows + bit);
    }
}

// Marks come afterwards, when it is known how far the handler went.
void Stretches::mark_given() noexcept {
    if (source_ == Source::arena) {
        lanes_[0].column->writes.all = true;
    } else if (source_ == Source::blocks) {
        if (unmarked_ == no_row) return;
        if (count == 0 && !cursor_.interrupted()) return mark_block(lanes_, block_of(first_row), mask);
        mark_matches(lanes_, unmarked_, cursor_.interrupted() ? cursor_.row + 1 : place_.row);
    } else if (count == 0) {
        for (const Run& run : *runs_) mark_matches(lanes_, run.begin, run.end);
    } else {
        mark_kinds_so_far();
    }
}

void Stretches::mark_kinds_so_far() const noexcept {
    for (const KindNumber number : kinds_.first(done_)) {
        const std::vector<Resident>& own = storage_.kinds.all()[number].residents;
        for (Home home{.kind = number}; home.index < own.size() && lies_before(home, next_); ++home.index) {
            const Row row = storage_.tree.row(own[home.index].slot);
            if (!std::ranges::binary_search(left_out_, home, lies_before))
                mark_block(lanes_, block_of(row), mask_of(row));
            if (cursor_.stopped && row == cursor_.row) return;
        }
    }
}

void for_each_part(Join& join, Traversal& traversal, std::size_t parts,
                   const std::function<Join::Outcome(Part, Cursor&)>& work) {
    join.kinds();  // So that the threads only read.
    std::vector<Join::Outcome> outcomes(parts);
    const auto run = [&] {
        run_in_parallel(traversal.options.threads, parts, [&](std::size_t number) {
            Cursor cursor = traversal.cursor;
            outcomes[number] = work({number, parts}, cursor);
        });
    };
    write_then_mark(run, [&] {
        if (std::ranges::none_of(join.terms(), is_watched<Join::Term>)) return;
        for (const Run& rows : traversal.runs) mark_matches(join.terms(), rows.begin, rows.end);
    });
    for (const Join::Outcome& outcome : outcomes) join.vote(outcome);
}

}  // namespace bough::detail
