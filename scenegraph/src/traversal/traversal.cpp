#include <bough/scenegraph/detail/traversal/traversal.hpp>

#include <bough/framework/detail/platform.hpp>
#include <bough/scenegraph/detail/storage/node_access.hpp>

#include "most_of_scene.hpp"
#include "switched_off.hpp"

#include <atomic>

namespace bough::detail {
namespace {

constinit std::atomic<bool> is_unoptimized = false;

/// The subtree's rows in pre-order. If they have been out of order for long enough, the scene is rearranged.
std::shared_ptr<const Runs> runs_in_pre_order(Storage& storage, Slot top, DeadRows dead) {
    const auto runs_now = [&] {
        return storage.layout.runs_below(storage.tree, top, storage.visible_rows(), dead);
    };
    const auto is_due = [&] { return !storage.frozen() && storage.layout.worth_rearranging(); };
    if (!is_due()) {
        // Now that they have been found they may as well serve, unless they are hardly runs at all.
        std::shared_ptr<const Runs> runs = runs_now();
        if (!is_due() || !storage.layout.is_in_disarray(*runs)) return runs;
    }
    storage.rearrange();
    return runs_now();
}

[[BOUGH_NOINLINE]] const Runs& runs_of_part(Traversal& traversal, Pass pass, bool in_any_order) {
    Storage& storage = traversal.storage;
    const auto takes_most_of_scene = [&] {
        traversal.most_of_scene = most_of_scene(storage, traversal.top);
        return traversal.most_of_scene != nullptr;
    };
    const bool asks_first = in_any_order && is_likely_most_of_scene(storage, traversal.top);
    if (asks_first) storage.do_chores();
    if (asks_first && takes_most_of_scene()) return traversal.most_of_scene->runs;

    const bool walks = pass == Pass::every_node || traversal.per_object ||
                       (pass == Pass::components_in_order && traversal.options.order != Order::pre);
    std::shared_ptr<const Runs>& runs = traversal.kept_runs;
    runs = runs_in_pre_order(storage, traversal.top, walks ? DeadRows::left_out : DeadRows::may_stay);
    if (!asks_first) storage.do_chores();
    if (in_any_order && !asks_first && count_rows(*runs) > storage.tree.size() / 2 && takes_most_of_scene())
        return traversal.most_of_scene->runs;

    traversal.cursor.in_memory_order = false;
    if (traversal.disabled_flags != nullptr)
        runs = std::make_shared<const Runs>(enabled_runs(storage, traversal.top, *runs));
    return *runs;
}

const Runs& prepare(Traversal& traversal, Pass pass) {
    Storage& storage = traversal.storage;
    storage.reclaim_rows();
    const bool in_any_order = traversal.cursor.in_memory_order;
    if (!in_any_order || traversal.top != root_slot || traversal.disabled_flags != nullptr)
        return runs_of_part(traversal, pass, in_any_order);
    storage.do_chores();
    return storage.visible_run();
}

}  // namespace

bool note_unoptimized_code() noexcept {
    is_unoptimized.store(true, std::memory_order_relaxed);
    return true;
}

bool wants_real_hops(const Storage& storage, const Options& options) {
    return options.per_object || options.trace != nullptr || options.strict ||
           (storage.tree.size() <= smallest_per_column_scene &&
            is_unoptimized.load(std::memory_order_relaxed));
}

bool wants_real_hops(Node from, const Options& options) {
    return wants_real_hops(NodeAccess::storage(from), options);
}

Traversal::Traversal(Node from, const Options& asked, Pass pass)
    : storage{NodeAccess::storage(from)},
      options{asked},
      top{NodeAccess::slot(from)},
      per_object{wants_real_hops(storage, asked)},
      disabled_flags{detail::disabled_flags(storage)},
      cursor{.storage = &storage,
             .event = asked.event,
             .dt = asked.dt,
             .top = top,
             .independent = pass == Pass::components_in_any_order,
             .in_memory_order = pass == Pass::components_in_any_order && !per_object &&
                                storage.tree.size() > smallest_unordered_scene},
      runs{prepare(*this, pass)} {}

std::uint32_t count_steps_up(const Storage& storage, Row row, Slot top) {
    std::uint32_t steps = 0;
    for (Slot slot = storage.layout.slot(row); slot != top; slot = storage.tree.parent(slot)) ++steps;
    return steps;
}

void refuse_independent_prune() {
    throw Error(
        "cannot prune in an independent system: it may reach a child before its parent; "
        "remove `independent` from its class");
}

}  // namespace bough::detail
