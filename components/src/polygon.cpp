#include <bough/components/detail/polygon.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace bough::detail {
namespace {

/// An edge that is not vertical, from left to right.
struct Span {
    glm::vec2 left;
    glm::vec2 right;

    glm::vec2 at(float x) const {
        const double share = (double{x} - left.x) / (double{right.x} - left.x);
        return {x, glm::mix(double{left.y}, double{right.y}, share)};
    }
};

/// The pairs of edges, a lower and an upper, that have the inside between them from one x to the next.
std::set<std::pair<const Span*, const Span*>> bands_between(const std::vector<Span>& edges, float from,
                                                            float to) {
    std::multimap<double, const Span*> by_height;
    for (const Span& edge : edges) {
        if (edge.left.x <= from && to <= edge.right.x)
            by_height.emplace(double{edge.at(from).y} + edge.at(to).y, &edge);
    }
    std::set<std::pair<const Span*, const Span*>> bands;
    for (auto lower = by_height.begin(); lower != by_height.end(); std::advance(lower, 2))
        bands.emplace(lower->second, std::next(lower)->second);
    return bands;
}

std::vector<glm::vec2> trapezoid(const Span& lower, const Span& upper, float from, float to) {
    const auto bottom = [&](float x) { return glm::min(lower.at(x), upper.at(x)); };
    const auto top = [&](float x) { return glm::max(lower.at(x), upper.at(x)); };
    return {bottom(from), bottom(to), top(to), top(from)};
}

}  // namespace

bool is_convex(std::span<const glm::vec2> outline) {
    if (outline.empty()) return true;
    glm::dvec2 low{outline.front()};
    glm::dvec2 high = low;
    glm::dvec2 travel{0};
    std::vector<glm::dvec2> edges;
    for (glm::dvec2 previous{outline.back()}; const glm::dvec2 corner : outline) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
        travel += glm::abs(corner - previous);
        if (corner != previous) edges.push_back(corner - previous);
        previous = corner;
    }

    const double slack = 1e-6 * (glm::length(low) + glm::length(high));
    bool turns_left = false;
    bool turns_right = false;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const glm::dvec2 in = edges[i];
        const glm::dvec2 out = edges[(i + 1) % edges.size()];
        const double turn = (in.x * out.y - in.y * out.x) / (glm::length(in) + glm::length(out));
        turns_left = turns_left || turn > slack;
        turns_right = turns_right || turn < -slack;
    }
    // A star turns only one way too, but goes to and fro more than once.
    const glm::dvec2 excess = travel - 2.0 * (high - low);
    return !(turns_left && turns_right) && std::max(excess.x, excess.y) <= slack;
}

std::vector<std::vector<glm::vec2>> convex_pieces(std::span<const glm::vec2> outline) {
    if (is_convex(outline)) return {{outline.begin(), outline.end()}};
    std::vector<Span> edges;
    std::set<float> cuts;
    for (glm::vec2 previous = outline.back(); const glm::vec2 corner : outline) {
        if (previous.x < corner.x) edges.push_back({previous, corner});
        if (corner.x < previous.x) edges.push_back({corner, previous});
        cuts.insert(corner.x);
        previous = corner;
    }

    // From left to right, a piece lasts for as long as the same two edges bound it.
    std::vector<std::vector<glm::vec2>> pieces;
    std::map<std::pair<const Span*, const Span*>, float> starts;
    for (auto cut = cuts.begin(); cut != cuts.end(); ++cut) {
        const auto bands =
            bands_between(edges, *cut, std::next(cut) != cuts.end() ? *std::next(cut) : INFINITY);
        std::erase_if(starts, [&](const auto& start) {
            const auto& [band, from] = start;
            if (bands.contains(band)) return false;
            pieces.push_back(trapezoid(*band.first, *band.second, from, *cut));
            return true;
        });
        for (const auto& band : bands) starts.try_emplace(band, *cut);
    }
    return pieces;
}

}  // namespace bough::detail
