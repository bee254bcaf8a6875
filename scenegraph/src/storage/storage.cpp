#include <bough/scenegraph/detail/storage/storage.hpp>

#include <bough/framework/error.hpp>

#include <numeric>

namespace bough::detail {

Storage::Storage(Scene& scene, const Registry& types)
    : owner{&scene}, anchor{Anchor::acquire(*this)}, tree{anchor.first_generation}, registry{types} {}

Storage::~Storage() {
    columns.destroy_components();
    while (!states_.empty()) states_.pop_back();  // Each may use those made before it.
    anchor.release();
}

void Storage::Abandon::operator()(Storage* storage) const noexcept {
    storage->owner = nullptr;
    storage->anchor.revoke(storage->tree.highest_generation());
    if (!storage->frozen()) delete storage;
}

Column& Storage::column(const TypeInfo& type) {
    Column* known = columns.find(type);
    if (known == nullptr || known->size() == 0)
        registry.add_if_absent(type);  // Unused, it may have lost its name.
    return known != nullptr ? *known : columns.add(type);
}

void* Storage::keep_state(TypeKey key, std::shared_ptr<void> state) {
    make_room(states_);
    state_by_key_.insert(key, state.get());
    return states_.emplace_back(std::move(state)).get();
}

void Storage::end_freeze() noexcept {
    if (--freezes_ > 0) return;
    if (owner == nullptr) return delete this;
    columns.reveal();
    try {
        if (layout.row_count() > rows_before_freeze_) reclaim_rows();
        columns.reclaim();
    } catch (...) {  // NOLINT(bugprone-empty-catch): nothing is lost, and the next edit tries again.
    }
}

void Storage::reveal() noexcept {
    visible_rows_ = layout.row_count();
    columns.reveal();
}

std::shared_ptr<RowSet> Storage::make_row_set() {
    if (row_sets_.size() == row_sets_.capacity())
        std::erase_if(row_sets_, [](const auto& set) { return set.expired(); });
    auto set = std::make_shared<RowSet>();
    row_sets_.push_back(set);
    return set;
}

void Storage::rearrange() {
    const std::shared_ptr<const Runs> runs = layout.runs_below(tree, root_slot, layout.row_count());
    std::vector<Row> new_rows(layout.row_count(), no_row);
    Row next = 0;
    for (const Run& run : *runs) {
        std::iota(new_rows.begin() + run.begin, new_rows.begin() + run.end, next);
        next += run.end - run.begin;
    }
    Layout arranged = layout.rearranged(*runs);
    if (runs->size() == 1 && next == layout.row_count()) {  // No row changes.
        layout = std::move(arranged);
        return;
    }

    std::vector<std::pair<std::shared_ptr<RowSet>, RowSet>> sets;
    for (const std::weak_ptr<RowSet>& held : row_sets_) {
        if (const std::shared_ptr<RowSet> set = held.lock())
            sets.emplace_back(set, set->renumbered(new_rows));
    }
    columns.renumber(new_rows, arranged.row_count());

    // Nothing below can throw.
    layout = std::move(arranged);
    for (Row row = 0; row < layout.row_count(); ++row) tree.set_row(layout.slot(row), row);
    for (auto& [set, renumbered] : sets) *set = std::move(renumbered);
}

void Storage::tidy_columns(bool all) {
    for (PackedGroup& group : groups_) group.maintain();
    constexpr std::size_t most_at_once = 64;
    std::span<Column* const> due = columns.all();
    if (!all && due.size() > most_at_once) {
        const std::size_t first = next_to_tidy_ < due.size() ? next_to_tidy_ : 0;
        due = due.subspan(first, std::min(most_at_once, due.size() - first));
        next_to_tidy_ = first + due.size();
    }
    for (Column* column : due) {
        const auto holds_it = [&](const PackedGroup& group) { return group.contains(*column); };
        if (!column->untidy() || std::ranges::any_of(groups_, holds_it)) continue;
        column->tidy();
        if (!all && column->size() > layout.row_count() / 8) return;
    }
}

void Storage::add_group(std::span<const TypeInfo* const> types) {
    std::vector<Column*> members;
    for (const TypeInfo* type : types) members.push_back(&column(*type));
    for (const PackedGroup& group : groups_) {
        if (group.consists_of(members)) return;
        for (const Column* member : members) {
            if (!group.contains(*member)) continue;
            throw Error("cannot pack " + registry.name_of(member->type()) +
                        " twice: it is already packed with other types");
        }
    }
    groups_.emplace_back(std::move(members));
}

const PackedGroup* Storage::current_group(std::span<Column* const> members) const {
    for (const PackedGroup& group : groups_) {
        if (group.consists_of(members) && group.current()) return &group;
    }
    return nullptr;
}

}  // namespace bough::detail
