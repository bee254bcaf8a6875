#include "closure.hpp"

#include <utility>

namespace bough::detail::query {

const std::vector<Vertex>& Closure::reached_from(Vertex start, bool forward) {
    if (has_searched(start, forward)) return reached_;
    for (const Vertex vertex : reached_) is_reached_[vertex] = false;
    reached_.clear();
    start_ = start;
    forward_ = forward;

    const std::function<void(Vertex)> arrive = [this](Vertex vertex) {
        if (!is_reached_[vertex]) reached_.push_back(vertex);
        is_reached_[vertex] = true;
        ++steps_searched_;
    };
    graph_.each_neighbour(start, forward, arrive);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t done = 0; done < reached_.size(); ++done)
        graph_.each_neighbour(reached_[done], forward, arrive);
    return reached_;
}

bool Closure::leads_to(Vertex a, Vertex b) {
    if (has_searched(a, true)) return is_reached_[b];
    if (has_searched(b, false)) return is_reached_[a];

    constexpr std::uint64_t index_steps_per_vertex = 8;
    if (!index_ && steps_searched_ > index_steps_per_vertex * graph_.size) index_.emplace(graph_);
    if (const std::optional<bool> known = index_ ? index_->leads_to(a, b) : std::nullopt) return *known;

    // If row after row has the same target, one search back from that serves them all.
    const bool forward = std::exchange(latest_target_, b) != b;
    reached_from(forward ? a : b, forward);
    return is_reached_[forward ? b : a];
}

}  // namespace bough::detail::query
