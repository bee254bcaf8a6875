#pragma once

#include <bough/components/tile.hpp>

#include <cstdint>
#include <vector>

namespace bough {

/// A node that DiscretePhysics moves from tile to tile.
struct GridMover {
    float speed = 4;  ///< Tiles per second.
    std::vector<Tile>
        route{};     ///< The tiles still to go to, each next to the one before. Cleared if one is blocked.
    Tile heading{};  ///< Without a route, it keeps stepping this way.

    // The move that is under way.
    bool moving = false;
    Tile from{};
    Tile to{};
    float progress = 0;  ///< From 0 to 1, in proportion to time.
};

enum class Easing : std::uint8_t {
    linear,
    quad_in,
    quad_out,
    quad_in_out,
    cubic_in,
    cubic_out,
    cubic_in_out,
    sine_in,
    sine_out,
    sine_in_out,
    expo_in,
    expo_out,
    expo_in_out,
    back_in,
    back_out,
    back_in_out,
    elastic_in,
    elastic_out,
    elastic_in_out,
    bounce_in,
    bounce_out,
    bounce_in_out,
};

/// A resource. A scene without one has these defaults.
struct GridRules {
    bool diagonals = true;
    Easing easing = Easing::linear;
    float switch_point = 0.5F;  ///< The progress from which a mover counts as being on the new tile.
};

BOOST_DESCRIBE_ENUM(Easing, linear, quad_in, quad_out, quad_in_out, cubic_in, cubic_out, cubic_in_out,
                    sine_in, sine_out, sine_in_out, expo_in, expo_out, expo_in_out, back_in, back_out,
                    back_in_out, elastic_in, elastic_out, elastic_in_out, bounce_in, bounce_out,
                    bounce_in_out)
BOOST_DESCRIBE_STRUCT(GridMover, (), (speed, route, heading, moving, from, to, progress))
BOOST_DESCRIBE_STRUCT(GridRules, (), (diagonals, easing, switch_point))

}  // namespace bough
