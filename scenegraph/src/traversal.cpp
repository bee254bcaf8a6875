#include <bough/scenegraph/detail/traversal.hpp>

#include <bough/scenegraph/detail/node_access.hpp>

namespace bough::detail {
namespace {

std::shared_ptr<const Runs> pre_order(Storage& storage, Slot top) {
    auto runs = storage.layout.runs_below(storage.tree, top, storage.visible_rows());
    if (storage.frozen() || !storage.layout.worth_rearranging()) return runs;
    storage.rearrange();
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
    const Slot top = NodeAccess::slot(from);
    const bool per_object = is_per_object(from, options);
    const bool in_memory_order = independent && !per_object && top == root_slot;

    const auto runs = in_memory_order ? std::make_shared<const Runs>(1, Run{.end = storage.visible_rows()})
                                      : pre_order(storage, top);
    if (runs->empty()) return;  // `from` is newer than the outermost traversal.
    if (!storage.frozen()) storage.tidy_columns();

    Traversal traversal{storage,
                        options,
                        top,
                        *runs,
                        per_object,
                        Cursor{.storage = &storage,
                               .event = options.event,
                               .dt = options.dt,
                               .independent = independent,
                               .in_memory_order = in_memory_order}};
    storage.freeze([&] { body(traversal); });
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
