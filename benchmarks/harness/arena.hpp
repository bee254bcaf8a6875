#pragma once

#include "harness/blueprint.hpp"

#include <glm/vec2.hpp>

#include <cmath>

namespace bench {

/// The world of the physics workload: a walled square with 50 tiles for each mover, a fifth of them walls.
/// The movers are boxes that turn round once a second, so that they do not all end in corners.
struct Arena {
    static constexpr float half_size = 0.3F;
    static constexpr float step = 1.0F / 60;
    static constexpr int steps_between_turns = 60;

    int side;
    std::vector<std::uint32_t> walls;  ///< Row by row, downward.
    std::vector<glm::vec2> places;
    std::vector<glm::vec2> speeds;

    explicit Arena(Index movers) : side{static_cast<int>(std::sqrt(50.0 * movers))} {
        std::uint64_t draws = 1ULL << 45;
        const auto below = [&](int limit) {
            return static_cast<int>(scramble(draws++) % static_cast<unsigned>(limit));
        };
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                walls.push_back(std::min(x, y) == 0 || std::max(x, y) == side - 1 || below(5) == 0 ? 1 : 0);
        }
        while (places.size() < movers) {
            const int tile = below(side * side);
            if (walls[tile] != 0) continue;
            places.push_back(centre_of(tile));
            const auto angle = static_cast<float>(below(6283)) / 1000;
            speeds.emplace_back(3 * std::cos(angle), 3 * std::sin(angle));
        }
    }

    glm::vec2 centre_of(int tile) const {
        const int row = tile / side;
        return {static_cast<float>(tile % side) + 0.5F, -static_cast<float>(row) - 0.5F};
    }
};

}  // namespace bench
