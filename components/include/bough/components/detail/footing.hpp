#pragma once

#include <bough/scenegraph/node.hpp>

#include <boost/describe/class.hpp>

#include <array>
#include <vector>

namespace bough::detail {

/// Where a wall was when a mover's last step ended.
struct Foothold {
    Node wall;
    Node frame;  ///< The lowest node that both are below. What moves it carries both anyway.
    std::array<double, 2> spot{};   ///< A point of the wall, in its own space,
    std::array<double, 2> place{};  ///< and in that of `frame`.

    bool operator==(const Foothold&) const = default;
};

/// The walls under a mover of PlatformerPhysics. It is a component so that saves and histories keep it.
struct PlatformerFooting {
    std::vector<Foothold> floors;
};

BOOST_DESCRIBE_STRUCT(Foothold, (), (wall, frame, spot, place))
BOOST_DESCRIBE_STRUCT(PlatformerFooting, (), (floors))

}  // namespace bough::detail
