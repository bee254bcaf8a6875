#pragma once

#include <boost/describe.hpp>

namespace bough {

/// A place on a grid, or a step from one to another. As in Tiled, y counts rows downward.
struct Tile {
    int x = 0;
    int y = 0;

    bool operator==(const Tile&) const = default;
    Tile operator+(Tile step) const { return {x + step.x, y + step.y}; }
    Tile operator-(Tile other) const { return {x - other.x, y - other.y}; }
};

BOOST_DESCRIBE_STRUCT(Tile, (), (x, y))

}  // namespace bough
