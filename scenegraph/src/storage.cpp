#include <bough/scenegraph/detail/storage.hpp>

#include <bough/framework/detail/registry_access.hpp>

#include "ledgers.hpp"

#include <numeric>

namespace bough::detail {

Storage::Storage(Scene& scene, const Registry& types)
    : owner{&scene},
      anchor{Anchor::acquire(*this)},
      tree{anchor.first_generation},
      registry{types},
      ledgers{std::make_unique<Ledgers>(*this)} {
    RegistryAccess::attach(registry, ledgers->directory);
}

Storage::~Storage() {
    columns_.clear();
    anchor.release();
}

void Storage::Abandon::operator()(Storage* storage) const noexcept {
    storage->owner = nullptr;
    storage->anchor.revoke(storage->tree.highest_generation());
    if (!storage->frozen()) delete storage;
}

SceneColumn& Storage::column(const TypeInfo& type) {
    if (SceneColumn* known = find_column(type)) {
        if (known->size() == 0)
            RegistryAccess::note_use(registry, type);  // An unused type may have lost its name.
        return *known;
    }
    auto column = std::make_unique<SceneColumn>(type);
    make_room(columns_);
    RegistryAccess::note_use(registry, type);
    column_of_type_.insert(type.key, column.get());
    return *columns_.emplace_back(std::move(column));
}

void Storage::freeze(const std::function<void()>& body) {
    if (freezes_++ == 0) frozen_rows_ = layout.row_count();
    try {
        body();
    } catch (...) {
        thaw();
        throw;
    }
    if (const std::exception_ptr failure = thaw()) std::rethrow_exception(failure);
}

std::exception_ptr Storage::thaw() noexcept {
    if (nested()) {
        --freezes_;
        return nullptr;
    }
    // Still frozen: a component's destructor may ask for further edits, which join the queue.
    FirstFailure failures;
    do {
        if (ledgers->observers) tell_observers();
    } while (ledgers->waiting.apply_next(failures));
    if (ledgers->observers) failures.attempt([&] { ledgers->observers->failure.rethrow(); });
    for (const auto& column : columns_) column->reveal();
    freezes_ = 0;
    if (owner == nullptr) delete this;
    return failures.take();
}

void Storage::tell_observers() noexcept {
    // No traversal is left to hide anything from.
    frozen_rows_ = layout.row_count();
    for (const auto& column : columns_) column->reveal();
    ledgers->observers->failure.attempt([&] { ledgers->observers->deliver(); });
}

void Storage::rearrange() {
    const std::shared_ptr<const Runs> runs = layout.runs_below(tree, root_slot, layout.row_count());
    std::vector<Row> new_rows(layout.row_count(), no_row);
    Row next = 0;
    for (const Run& run : *runs) {
        std::iota(new_rows.begin() + run.begin, new_rows.begin() + run.end, next);
        next += run.end - run.begin;
    }
    Layout arranged = layout.rearranged(*runs, new_rows);
    if (runs->size() == 1 && next == layout.row_count()) {  // No row changes.
        layout = std::move(arranged);
        return;
    }

    std::vector<Column::Renumbered> renumbered;
    renumbered.reserve(columns_.size());
    for (const auto& column : columns_)
        renumbered.push_back(column->renumber(new_rows, arranged.row_count()));

    // Nothing below can throw.
    layout = std::move(arranged);
    for (Row row = 0; row < layout.row_count(); ++row) tree.set_row(layout.slot(row), row);
    for (std::size_t i = 0; i < columns_.size(); ++i) columns_[i]->adopt(std::move(renumbered[i]));
}

void Storage::tidy_columns(bool all) {
    for (PackedGroup& group : groups_) group.maintain();
    for (const auto& column : columns_) {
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
            throw Error("cannot pack " + RegistryAccess::name_of(registry, member->type()) +
                        " twice: it is already packed with other types");
        }
    }
    groups_.emplace_back(std::move(members));
}

const PackedGroup* Storage::current_group(std::span<Column* const> columns) const {
    for (const PackedGroup& group : groups_) {
        if (group.consists_of(columns) && group.current()) return &group;
    }
    return nullptr;
}

}  // namespace bough::detail
