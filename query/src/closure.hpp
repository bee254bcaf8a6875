#pragma once

#include "reachability.hpp"

namespace bough::detail::query {

/// The transitive closure of a graph, worked out only as far as it is asked about. A few questions cost a
/// search each; once the searches have cost as much as an index would, it makes one.
class Closure {
public:
    explicit Closure(Graph graph) : graph_{std::move(graph)}, is_reached_(graph_.size) {}

    /// Where paths of one or more edges lead, nearest first. Good until the next call of either function.
    const std::vector<Vertex>& reached_from(Vertex start, bool forward);

    bool leads_to(Vertex a, Vertex b);

private:
    bool has_searched(Vertex start, bool forward) const { return start_ == start && forward_ == forward; }

    Graph graph_;

    // The latest search.
    std::optional<Vertex> start_;
    bool forward_ = true;
    std::vector<Vertex> reached_;
    std::vector<bool> is_reached_;

    std::optional<Vertex> latest_target_;
    std::uint64_t steps_searched_ = 0;
    std::optional<ReachabilityIndex> index_;
};

}  // namespace bough::detail::query
