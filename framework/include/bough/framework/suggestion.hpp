#pragma once

#include <string>
#include <string_view>

namespace bough {

/// Picks the known name nearest to a misspelt one.
class Suggestion {
public:
    explicit Suggestion(std::string_view misspelt);

    /// Returns whether `candidate` is near enough to suggest, and the nearest so far.
    bool consider(std::string_view candidate);

    /// `; did you mean "x"?`, or nothing if no candidate was near.
    std::string hint() const;

private:
    std::string misspelt_;
    std::string nearest_;
    std::size_t distance_to_beat_;
};

/// `; did you mean "x"?`
std::string did_you_mean(std::string_view name);

}  // namespace bough
