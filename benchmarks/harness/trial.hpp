#pragma once

#include "harness/blueprint.hpp"

#include <bit>
#include <functional>
#include <string>
#include <vector>

namespace bench {

/// One contestant, set up for one workload.
struct Trial {
    std::function<void()> step;             ///< What is timed.
    std::function<std::uint64_t()> result;  ///< Must be the same for all contestants after the same steps.
};

struct Entry {
    std::string workload;
    std::string contestant;
    std::function<Trial(const Blueprint&)> set_up;
};
using Entries = std::vector<Entry>;

/// Sums up values bit for bit, in any order.
inline std::uint64_t digest(float value) { return scramble(std::bit_cast<std::uint32_t>(value + 0.0F)); }

inline std::uint64_t digest(const glm::mat4& matrix) {
    std::uint64_t sum = 0;
    for (int i = 0; i < 16; ++i) sum = 31 * sum + digest(matrix[i / 4][i % 4]);
    return sum;
}

}  // namespace bench
