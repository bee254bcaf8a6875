#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include <bough/scenegraph/detail/traversal/parallel.hpp>

namespace bough::columnar {

bool SubtreeRows::is_worth_dividing() const { return detail::part_count(traversal_) > 1; }

void SubtreeRows::for_each_part(const std::function<void(const Runs&)>& work) const {
    const std::vector<Runs> parts = detail::split_in_order(runs(), detail::part_count(traversal_));
    detail::run_in_parallel(traversal_.options.threads, parts.size(),
                            [&](std::size_t part) { work(parts[part]); });
}

void with_subtree_rows(Node from, const Options& options, const std::function<void(const SubtreeRows&)>& body,
                       DeadRows dead) {
    const auto pass =
        dead == DeadRows::left_out ? detail::Pass::every_node : detail::Pass::components_in_order;
    detail::run_traversal(from, options, pass,
                          [&](const detail::Traversal& traversal) { body(SubtreeRows{traversal}); });
}

void with_visited_rows(Node from, const std::function<void(const RowSet&)>& body) {
    detail::run_traversal(
        from, {}, detail::Pass::components_in_any_order, [&](const detail::Traversal& traversal) {
            RowSet visited;
            for (const Run& run : traversal.runs) {
                for (Row row = run.begin; row < run.end; row = end_in_block(row, run.end))
                    visited.add(block_of(row), mask_between(row, end_in_block(row, run.end)));
            }
            body(visited);
        });
}

bool needs_real_calls(Node from, const Options& options) {
    return detail::wants_real_hops(detail::NodeAccess::storage(from), options);
}

}  // namespace bough::columnar
