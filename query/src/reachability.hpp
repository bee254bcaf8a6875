// Which vertices of a directed graph lead to which. It knows nothing of scenes, and never recurses.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace bough::detail::query {

using Vertex = std::uint32_t;

struct Graph {
    Vertex size;  ///< The vertices are numbered from 0.

    /// Calls `use` for each vertex that an edge leads to; or unless `forward`, comes from.
    std::function<void(Vertex from, bool forward, const std::function<void(Vertex)>& use)> each_neighbour;
};

/// What a depth-first search of a whole graph leaves behind.
struct SearchForest {
    std::vector<Vertex> roots;
    std::vector<Vertex> root_of;
    std::vector<Vertex> post_order;

    // By vertex: how many had been entered when it was entered, and when it was left.
    std::vector<Vertex> entered;
    std::vector<Vertex> left;

    bool forks = false;  ///< Some vertex has more than one neighbour.

    /// Searches from each of `starts` that is not reached by then.
    SearchForest(const Graph& graph, bool forward, const std::vector<Vertex>& starts);

    bool is_ancestor(Vertex above, Vertex below) const {
        return entered[above] <= entered[below] && entered[below] < left[above];
    }
};

/// Made in linear time, from the graph's strongly connected components; answers in constant time.
class ReachabilityIndex {
public:
    explicit ReachabilityIndex(const Graph& graph);

    /// Whether a path of one or more edges leads from `a` to `b`. It always knows if the two are the same, if
    /// the graph is symmetric, and if no vertex has two successors, or none two predecessors.
    std::optional<bool> leads_to(Vertex a, Vertex b) const;

private:
    SearchForest components_;  ///< A tree for each, in topological order.
    SearchForest from_sources_;
    SearchForest from_sinks_;
    std::vector<bool> on_cycle_;
    bool joins_components_ = false;  ///< Some edge does.
};

}  // namespace bough::detail::query
