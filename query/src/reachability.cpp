#include "reachability.hpp"

#include <numeric>

namespace bough::detail::query {
namespace {

constexpr Vertex not_entered = ~Vertex{0};

std::vector<Vertex> reversed(const std::vector<Vertex>& vertices) {
    return {vertices.rbegin(), vertices.rend()};
}

/// Kosaraju's algorithm: search forward, then backward from whatever was finished last.
SearchForest strong_components(const Graph& graph) {
    std::vector<Vertex> all(graph.size);
    std::iota(all.begin(), all.end(), Vertex{0});
    return {graph, false, reversed(SearchForest{graph, true, all}.post_order)};
}

}  // namespace

SearchForest::SearchForest(const Graph& graph, bool forward, const std::vector<Vertex>& starts)
    : root_of(graph.size), entered(graph.size, not_entered), left(graph.size) {
    struct Step {
        Vertex vertex;
        bool leaves;
    };
    std::vector<Step> stack;
    const std::function<void(Vertex)> push = [&](Vertex vertex) { stack.push_back({vertex, false}); };

    Vertex count = 0;
    for (const Vertex start : starts) {
        if (entered[start] != not_entered) continue;
        roots.push_back(start);
        for (push(start); !stack.empty();) {
            const auto [vertex, leaves] = stack.back();
            stack.pop_back();
            if (leaves) {
                left[vertex] = count;
                post_order.push_back(vertex);
            } else if (entered[vertex] == not_entered) {
                entered[vertex] = count++;
                root_of[vertex] = start;
                stack.push_back({vertex, true});
                const std::size_t height = stack.size();
                graph.each_neighbour(vertex, forward, push);
                forks = forks || stack.size() > height + 1;
            }
        }
    }
}

ReachabilityIndex::ReachabilityIndex(const Graph& graph)
    : components_{strong_components(graph)},
      from_sources_{graph, true, components_.roots},
      from_sinks_{graph, false, reversed(components_.roots)},
      on_cycle_(graph.size) {
    for (Vertex from = 0; from < graph.size; ++from) {
        graph.each_neighbour(from, true, [this, from](Vertex to) {
            if (components_.root_of[from] == components_.root_of[to]) {
                on_cycle_[from] = true;
            } else {
                joins_components_ = true;
            }
        });
    }
}

std::optional<bool> ReachabilityIndex::leads_to(Vertex a, Vertex b) const {
    const Vertex root_of_a = components_.root_of[a];
    const Vertex root_of_b = components_.root_of[b];
    if (root_of_a == root_of_b) return on_cycle_[a];
    if (!joins_components_ || components_.entered[a] > components_.entered[b]) return false;
    if (from_sources_.is_ancestor(root_of_a, b) || from_sinks_.is_ancestor(root_of_b, a)) return true;

    // Where paths never fork, or never merge, one of those two forests holds them all.
    if (!from_sources_.forks || !from_sinks_.forks) return false;
    return std::nullopt;
}

}  // namespace bough::detail::query
