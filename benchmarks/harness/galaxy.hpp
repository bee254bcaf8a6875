#pragma once

#include "harness/blueprint.hpp"

namespace bench {

/// The world of the query workload. Half the ships are docked, half the ports are planets, and one pair of
/// factions in eight is allied. The result is the sum of the four numbers of every match.
struct Galaxy {
    static constexpr Index factions = 64;
    static constexpr Index ports = 20'000;

    std::vector<Index> owners;  ///< By ship.
    std::vector<Index> docks;   ///< By ship; `no_node` for none.
    std::vector<Index> rulers;  ///< By port.
    std::vector<Index> is_planet;
    std::vector<Index> allied;  ///< By own * factions + other.

    explicit Galaxy(Index ships) {
        std::uint64_t draws = 1ULL << 44;
        const auto below = [&](Index limit) { return static_cast<Index>(scramble(draws++) % limit); };
        for (Index pair = 0; pair < factions * factions; ++pair) allied.push_back(below(8) == 0 ? 1 : 0);
        for (Index port = 0; port < ports; ++port) {
            rulers.push_back(below(factions));
            is_planet.push_back(port < ports / 2 ? 1 : 0);
        }
        for (Index ship = 0; ship < ships; ++ship) {
            owners.push_back(below(factions));
            docks.push_back(below(2) == 0 ? below(ports) : no_node);
        }
    }
};

}  // namespace bench
