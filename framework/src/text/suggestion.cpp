#include <bough/framework/suggestion.hpp>

#include <bough/framework/text.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace bough {
namespace {

constexpr std::size_t longest_compared = 100;  // The comparison is quadratic.

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> two_up(b.size() + 1);
    std::vector<std::size_t> up(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_up.swap(up);
        up.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({up[j] + 1, row[j - 1] + 1, up[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], two_up[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

Suggestion::Suggestion(std::string_view misspelt)
    : misspelt_{lower_case(misspelt)}, distance_to_beat_{misspelt.size() / 4 + 2} {}

bool Suggestion::consider(std::string_view candidate) {
    if (candidate.empty() || std::max(candidate.size(), misspelt_.size()) > longest_compared) return false;
    const std::string lower = lower_case(candidate);
    std::size_t distance = edit_distance(misspelt_, lower);
    if (misspelt_.size() >= 3 && lower.starts_with(misspelt_)) distance = std::min<std::size_t>(distance, 1);
    if (distance >= distance_to_beat_) return false;
    distance_to_beat_ = distance;
    nearest_ = candidate;
    return true;
}

std::string Suggestion::hint() const { return nearest_.empty() ? "" : did_you_mean(nearest_); }

std::string did_you_mean(std::string_view name) { return "; did you mean " + in_quotes(name) + "?"; }

}  // namespace bough
