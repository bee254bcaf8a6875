#pragma once

#include <bough/cli/sample.hpp>

namespace samples {

bough::Sample gravity();
bough::Sample solar_system();
bough::Sample robot_arm();
bough::Sample falling();
bough::Sample pong();
bough::Sample maze();
bough::Sample grid();
bough::Sample platformer();
bough::Sample spaceships();

inline std::vector<bough::Sample> all() {
    return {gravity(),    solar_system(), robot_arm(), falling(),   pong(),
            spaceships(), maze(),         grid(),      platformer()};
}

}  // namespace samples
