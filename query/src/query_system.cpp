#include <bough/query/query_system.hpp>

namespace bough::detail {

void run_on_matches(const Query& query, Node from, const std::function<void(const Match&)>& use) {
    run_traversal(from, {}, true, [&](const Traversal& traversal) {
        RowSet visited;
        for (const Run& run : traversal.runs) {
            for (Row row = run.begin; row < run.end; row = end_in_block(row, run.end))
                visited.add(block_of(row), mask_between(row, end_in_block(row, run.end)));
        }
        query.each([&](const Match& match) {
            const Node* first = match.values().empty() ? nullptr : std::get_if<Node>(match.values().data());
            if (first == nullptr ||
                (visited.block(block_of(NodeAccess::row(*first))) & mask_of(NodeAccess::row(*first))) != 0)
                use(match);
        });
    });
}

}  // namespace bough::detail
