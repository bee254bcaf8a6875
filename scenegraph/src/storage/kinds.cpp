#include <bough/scenegraph/detail/storage/kinds.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace bough::detail {

struct Kinds::Numbers {
    boost::unordered_flat_map<Signature, KindNumber> by_signature;
    std::vector<KindNumber> spare;  ///< With room for every kind.
};

Kinds::Kinds(Anchor& anchor, const Tree& tree, const Layout& layout) : homes{anchor, tree, layout} {}
Kinds::~Kinds() = default;

void Kinds::settle(const ColumnSet& columns) {
    const Tree& tree = homes.tree;
    steady.review(columns);
    if (homes.are_current) return;

    homes.anchor.advance_epoch();
    homes.anchor.shortcuts.close();
    if (!numbers_) {
        kinds_.resize(no_kind + 1);
        touched_.reserve(kinds_.capacity());
        numbers_ = std::make_unique<Numbers>();
    }
    if (homes.by_slot.size() < tree.slot_count()) {
        make_room(homes.by_slot, tree.slot_count() - homes.by_slot.size());
        homes.by_slot.resize(tree.slot_count());
    }

    // Arrays of under some thirty nodes save a loop nothing.
    const std::size_t most_kinds = std::min<std::size_t>(32 + tree.size() / 32, 8192);
    if (!plan_moves(most_kinds)) {
        drop_empty_kinds();
        while (!plan_moves(most_kinds)) {
            steady.let_go_of_newest();
            drop_empty_kinds();
        }
    }
    make_room_for_arrivals();
    for (std::size_t i = 0; i < moves_.size(); ++i) {
        prefetch(moves_[std::min(i + 8, moves_.size() - 1)].resident.slot);
        move_node(moves_[i]);
    }
    for (Column* column : steady.all()) settle_loose(*column);
    for (; !touched_.empty(); touched_.pop_back()) {
        close_holes(touched_.back());
        shrink_if_sparse(touched_.back());
        kinds_[touched_.back()].is_touched = false;
    }

    for (Column* column : steady.all()) column->add_shortcut(kinds_.size());
    homes.anchor.shortcuts.open(homes.by_slot);
    clear_for_reuse(moves_, tree.size());
    homes.unsettled.clear();
    homes.are_current = true;
}

// Returns false, with the plan unfinished, if that takes too many kinds.
bool Kinds::plan_moves(std::size_t most_kinds) {
    moves_.clear();
    for (const KindNumber number : touched_) kinds_[number].arrivals = 0;

    const Signature in_use = steady.bits_in_use();
    std::size_t outdated = 0;  // These are about to be emptied.
    if (numbers_->by_signature.size() * 2 > most_kinds)
        outdated = std::ranges::count_if(
            kinds_, [&](const NodeKind& kind) { return (kind.signature & ~in_use) != 0; });

    bool fits = true;
    homes.unsettled.for_each_block([&](Row index, Mask rows) {
        if (!fits) return;
        plan_block(index, rows);
        fits = numbers_->by_signature.size() <= most_kinds + std::min<std::size_t>(outdated, 32'768) ||
               in_use == 0;
    });
    return fits;
}

void Kinds::plan_block(Row index, Mask rows) {
    const Tree& tree = homes.tree;
    std::array<Signature, block_rows> signatures;
    for (const Row bit : Bits{rows}) {
        signatures[bit] = 0;
        const Slot slot = homes.layout.slot(index * block_rows + bit);
        prefetch(slot);
        tree.prefetch_generation(slot);
    }
    for (const Column* column : steady.all()) {
        for (const Row bit : Bits{rows & column->block(index).present}) signatures[bit] |= column->kind_bit();
    }
    for (const Row bit : Bits{rows}) {
        const Row row = index * block_rows + bit;
        if (homes.layout.is_destroyed(row)) continue;
        const KindNumber to = number_for(signatures[bit]);
        touch(to);
        const Slot slot = homes.layout.slot(row);
        Home& home = homes.by_slot[slot];
        const Generation age = homes.anchor.age_of(tree.generation(slot));
        home.age = std::in_range<std::uint16_t>(age) ? static_cast<std::uint16_t>(age) : Home::no_age;
        if (to == home.kind) continue;
        moves_.push_back({row, {slot, tree.generation(slot)}, to});
        if (to != no_kind) ++kinds_[to].arrivals;
    }
}

KindNumber Kinds::number_for(Signature signature) {
    if (signature == 0) return no_kind;
    auto& [by_signature, spare] = *numbers_;
    if (const auto known = by_signature.find(signature); known != by_signature.end()) return known->second;

    if (spare.empty()) {
        make_room(kinds_);
        touched_.reserve(kinds_.capacity());
        spare.reserve(kinds_.capacity());
        spare.push_back(static_cast<KindNumber>(kinds_.size()));
        kinds_.emplace_back();
    }
    const KindNumber number = spare.back();
    by_signature.emplace(signature, number);
    spare.pop_back();
    kinds_[number].signature = signature;
    ++version_;
    return number;
}

void Kinds::drop_empty_kinds() {
    ++version_;
    for (NodeKind& kind : kinds_) {
        const auto number = static_cast<KindNumber>(&kind - kinds_.data());
        if (kind.signature == 0 || kind.residents.size() > kind.hole_count) continue;
        for (Column* column : steady.all()) column->free_segment(number);
        numbers_->by_signature.erase(kind.signature);
        numbers_->spare.push_back(number);
        kind = {.residents = {}, .holes = {}, .is_touched = kind.is_touched};
    }
}

void Kinds::make_room_for_arrivals() {
    for (const KindNumber number : touched_) {
        NodeKind& kind = kinds_[number];
        const std::size_t needed =
            kind.residents.size() + kind.arrivals - std::min(kind.arrivals, kind.hole_count);
        if (needed <= kind.residents.capacity()) continue;
        const std::size_t capacity = std::max(needed + needed / 16, kind.residents.capacity() * 3 / 2) + 4;
        kind.holes.prepare(static_cast<Row>(capacity));
        kind.residents.reserve(capacity);
    }
}

// Only its settled components go with it. The loose ones follow, a column at a time.
void Kinds::move_node(Move move) {
    Home& home = homes.by_slot[move.resident.slot];
    if (move.to == no_kind) return leave(std::exchange(home, {}));

    NodeKind& kind = kinds_[move.to];
    const auto for_each_settled = [&](const auto& use) {
        if (home.kind == no_kind) return;
        for (Column* column : steady.all()) {
            if ((column->block(block_of(move.row)).settled & mask_of(move.row)) != 0) use(*column);
        }
    };
    for_each_settled([&](Column& column) { column.fit_segment(move.to, kind.residents); });

    // Nothing below can throw.
    Home fresh{move.to, home.age, static_cast<Row>(kind.residents.size())};
    if (kind.hole_count > 0) {
        kind.first_hole = fresh.index = kind.holes.next(kind.first_hole, fresh.index);
        kind.holes.remove(fresh.index);
        --kind.hole_count;
        kind.residents[fresh.index] = move.resident;
        kind.in_row_order = false;
    } else {
        kind.in_row_order = kind.in_row_order &&
                            (kind.residents.empty() || homes.tree.row(kind.residents.back().slot) < move.row);
        kind.residents.push_back(move.resident);
    }
    for_each_settled([&](const Column& column) { column.move_settled(home, fresh); });
    if (home.kind != no_kind) leave(home);
    home = fresh;
}

void Kinds::settle_loose(Column& column) {
    for (const KindNumber number : touched_) {
        if ((kinds_[number].signature & column.kind_bit()) != 0)
            column.fit_segment(number, kinds_[number].residents);
    }
    homes.unsettled.for_each_block([&](Row index, Mask /*rows*/) { column.settle_block(index); });
    column.clear_arena();
}

void Kinds::close_holes(KindNumber number) noexcept {
    NodeKind& kind = kinds_[number];
    for (Row hole = kind.first_hole; kind.hole_count > 0; --kind.hole_count, kind.residents.pop_back()) {
        const Resident last = kind.residents.back();
        if (last.slot == no_slot) continue;
        hole = kind.holes.next(hole, no_row);
        Home& home = homes.by_slot[last.slot];
        for (const Column* column : steady.all()) {
            if ((kind.signature & column->kind_bit()) != 0)
                column->move_settled(home, {.kind = number, .index = hole});
        }
        kind.residents[home.index = hole++] = last;
        kind.in_row_order = false;
    }
    kind.holes.clear();
    kind.first_hole = kind.arrivals = 0;
    if (kind.residents.empty()) kind.in_row_order = true;
}

void Kinds::shrink_if_sparse(KindNumber number) {
    NodeKind& kind = kinds_[number];
    if (kind.residents.capacity() < 4 * kind.residents.size() + 128) return;
    std::vector<Resident> residents;
    residents.reserve(2 * kind.residents.size());
    residents.assign(kind.residents.begin(), kind.residents.end());
    kind.residents = std::move(residents);
    for (Column* column : steady.all()) {
        if ((kind.signature & column->kind_bit()) != 0) column->fit_segment(number, kind.residents);
    }
}

void Kinds::leave(Home home) noexcept {
    NodeKind& kind = kinds_[home.kind];
    kind.residents[home.index] = {};
    kind.holes.add_prepared(block_of(home.index), mask_of(home.index));
    kind.first_hole = kind.hole_count++ == 0 ? home.index : std::min(kind.first_hole, home.index);
    touch(home.kind);
    homes.are_current = false;
    homes.chores_due = true;
}

void Kinds::touch(KindNumber number) noexcept {
    if (!std::exchange(kinds_[number].is_touched, true)) touched_.push_back(number);
}

void Kinds::check_row_order() noexcept {
    const auto row_of = [this](Resident resident) {
        return resident.slot == no_slot ? no_row : homes.tree.row(resident.slot);
    };
    for (NodeKind& kind : kinds_) kind.in_row_order = std::ranges::is_sorted(kind.residents, {}, row_of);
}

}  // namespace bough::detail
