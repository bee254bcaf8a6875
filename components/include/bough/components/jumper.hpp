#pragma once

#include <boost/describe.hpp>

namespace bough {

/// What a platform game's character needs to jump in mid-air and to climb.
struct Jumper {
    int air_jumps = 0;  ///< How many more after leaving the ground: 1 for a double jump.
    int air_jumps_used = 0;
    bool climbing = false;
};

BOOST_DESCRIBE_STRUCT(Jumper, (), (air_jumps, air_jumps_used, climbing))

}  // namespace bough
