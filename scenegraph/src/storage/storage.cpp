#include <bough/scenegraph/detail/storage/storage.hpp>

#include <bough/framework/detail/dispatch/pin.hpp>
#include <bough/framework/error.hpp>

namespace bough::detail {

Storage::Storage(Scene& scene, const Registry& types)
    : owner{&scene}, anchor{Anchor::acquire(*this)}, tree{anchor.last_revoked + 1}, registry{types} {}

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

Column& Storage::unused_column(const TypeInfo& type) {
    registry.add_if_absent(type);  // It may have lost its name.
    Column* known = columns.find(type);
    return known != nullptr ? *known : columns.add(type, kinds.homes);
}

void Storage::erase_subtree(Row begin, Row end) noexcept {
    for (Row row = end; row-- > begin;) {  // Backwards, so that the next subtree gets these slots in order.
        tree.vacate(layout.slot(row));
        kinds.vacate(layout.slot(row));
    }
    layout.note_destroyed(begin, end);
    anchor.advance_epoch();
    columns.drop_rows(begin, end);
}

void* Storage::keep_state(TypeKey key, std::shared_ptr<void> state) {
    make_room(states_);
    state_by_key_.insert(key, state.get());
    return states_.emplace_back(std::move(state)).get();
}

void Storage::clear_up_after_freeze() noexcept {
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
    std::shared_ptr<const Runs> runs = layout.runs_below(tree, root_slot, layout.row_count());
    const bool was_in_disarray = layout.is_in_disarray(*runs);
    adopt_order(*runs);
    runs.reset();
    if (was_in_disarray) do_chores(true);
}

void Storage::adopt_order(const Runs& runs) {
    const Renumbering plan = layout.plan_rearrangement(runs);
    const bool rows_stay = runs.size() == 1 && plan.row_count() == layout.row_count();
    if (!rows_stay) renumber_columns(plan);
    layout.rearrange(runs);
    if (rows_stay) return;
    tell_tree_of_rows();
    kinds.check_row_order();
    layout.shrink();
}

void Storage::compact() {
    const Renumbering plan = layout.plan_compaction();
    renumber_columns(plan);
    layout.compact(plan);
    tell_tree_of_rows();
    layout.shrink();
}

void Storage::tell_tree_of_rows() noexcept {
    constexpr Row ahead = 32;
    const Row count = layout.row_count();
    for (Row row = 0; row < count; ++row) {
        if (row + ahead < count) tree.prefetch_generation(layout.slot(row + ahead));
        tree.set_row(layout.slot(row), row);
    }
}

// With all else that goes by rows, but for the layout and the tree; all or none.
void Storage::renumber_columns(const Renumbering& renumbering) {
    std::vector<std::pair<std::shared_ptr<RowSet>, RowSet>> sets;
    for (const std::weak_ptr<RowSet>& held : row_sets_) {
        if (const std::shared_ptr<RowSet> set = held.lock()) sets.emplace_back(set, renumbering.apply(*set));
    }
    RowSet unsettled = renumbering.apply(kinds.homes.unsettled);
    unsettled.prepare(renumbering.row_count());
    columns.renumber(renumbering);

    // Nothing below can throw.
    for (auto& [set, moved] : sets) *set = std::move(moved);
    kinds.homes.unsettled = std::move(unsettled);
    kinds.homes.chores_due = true;
    anchor.advance_epoch();
    traversals_of_rest_ = 3;
}

void Storage::settle_and_tidy(bool all) {
    if (!Pin::any()) kinds.settle(columns);
    if (std::exchange(traversals_of_rest_, std::max(traversals_of_rest_ - 1, 0)) > 0 && !all) return;

    constexpr std::size_t most_at_once = 64;
    std::span<Column* const> due = columns.all();
    if (!all && due.size() > most_at_once) {
        const std::size_t first = next_to_tidy_ < due.size() ? next_to_tidy_ : 0;
        due = due.subspan(first, std::min(most_at_once, due.size() - first));
        next_to_tidy_ = first + due.size();
    }
    // So that no frame is much longer than the rest.
    const std::size_t budget = Column::always_tidied_whole + tree.size() / 4;
    std::vector<Column*> by_size;
    if (all) {  // What the small ones free then goes towards the copies of the large.
        by_size.assign(due.begin(), due.end());
        std::ranges::sort(by_size, {},
                          [](const Column* column) { return column->size() * column->type().stride; });
        due = by_size;
    }
    for (Column* column : due) {
        if (!column->untidy()) continue;
        if (all || column->size() <= budget) {
            column->tidy();
            continue;
        }
        return column->tidy(budget);
    }
    kinds.homes.chores_due = Pin::any() || due.size() < columns.all().size();
}

void Storage::add_group(std::span<const TypeInfo* const> types) {
    std::vector<Column*> members;
    for (const TypeInfo* type : types) members.push_back(&column(*type));
    const auto is_it = [&](const std::vector<Column*>& group) {
        return std::ranges::is_permutation(group, members);
    };
    if (std::ranges::none_of(groups_, is_it)) {
        for (const std::vector<Column*>& group : groups_) {
            const auto shared = std::ranges::find_first_of(members, group);
            if (shared == members.end()) continue;
            throw Error("cannot pack " + registry.name_of((*shared)->type()) +
                        " twice: it is already packed with other types");
        }
        groups_.push_back(members);
    }
    for (Column* member : members) member->preference.insist_on_kinds(member->size());
    invite_steady_columns();
}

}  // namespace bough::detail
