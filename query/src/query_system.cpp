#include <bough/query/query_system.hpp>

#include <bough/scenegraph/columnar/subtree_rows.hpp>

namespace bough::detail {

void run_on_matches(const Query& query, Node from, const std::function<void(const Match&)>& use) {
    const SceneView scene{from};
    with_visited_rows(from, [&](const RowSet& visited) {
        query.each([&](const Match& match) {
            const Node* first = match.values().empty() ? nullptr : std::get_if<Node>(match.values().data());
            if (first == nullptr || visited.contains(scene.row(slot_of(*first)))) use(match);
        });
    });
}

}  // namespace bough::detail
