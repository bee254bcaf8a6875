#include <bough/scenegraph/detail/traversal/traversal.hpp>

#include <bough/scenegraph/detail/editing/freeze.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "switched_off.hpp"

namespace bough::detail {
namespace {

/// The rows to visit. Unless the scene is frozen, this is also when it is put in order: in a scene that is
/// mostly in order, one chore for each traversal, so that no frame has them all.
std::shared_ptr<const Runs> prepare(Storage& storage, Slot top, bool in_memory_order) {
    auto runs = in_memory_order ? std::make_shared<const Runs>(1, Run{.end = storage.visible_rows()})
                                : storage.layout.runs_below(storage.tree, top, storage.visible_rows());
    if (storage.frozen()) return runs;
    if (in_memory_order || !storage.layout.worth_rearranging()) {
        storage.tidy_columns(false);
        return runs;
    }
    const bool in_disarray = runs->size() > storage.layout.row_count() / 4;
    storage.rearrange();
    if (in_disarray) storage.tidy_columns(true);
    return storage.layout.runs_below(storage.tree, top, storage.visible_rows());
}

}  // namespace

bool is_per_object(Node from, const Options& options) {
    const std::size_t nodes = NodeAccess::storage(from).tree.size() - 1;
    return options.per_object || options.trace != nullptr || options.strict ||
           nodes < smallest_per_column_scene;
}

void run_traversal(Node from, const Options& options, bool independent,
                   const std::function<void(Traversal&)>& body) {
    Storage& storage = NodeAccess::storage(from);
    storage.reclaim_rows();
    const Slot top = NodeAccess::slot(from);
    const bool per_object = is_per_object(from, options);
    const Column* flags = disabled_flags(storage);
    const bool in_memory_order = independent && !per_object && top == root_slot && flags == nullptr;
    std::shared_ptr<const Runs> runs = prepare(storage, top, in_memory_order);
    if (flags != nullptr) runs = std::make_shared<const Runs>(enabled_runs(storage, top, *runs));
    if (runs->empty()) return;  // `from` is switched off, or newer than the outermost traversal.

    Traversal traversal{storage,
                        options,
                        top,
                        *runs,
                        per_object,
                        flags,
                        Cursor{.storage = &storage,
                               .event = options.event,
                               .dt = options.dt,
                               .independent = independent,
                               .in_memory_order = in_memory_order}};
    freeze(storage, [&] { body(traversal); });
}

std::uint32_t climb_to_root(const Storage& storage, Row row) {
    std::uint32_t steps = 0;
    for (Slot slot = storage.layout.slot(row); slot != root_slot; slot = storage.tree.parent(slot)) ++steps;
    return steps;
}

void refuse_independent_prune() {
    throw Error(
        "cannot prune in an independent system: it may reach a child before its parent; "
        "remove `independent` from its class");
}

}  // namespace bough::detail
