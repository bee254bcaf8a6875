#pragma once

#include <boost/describe/class.hpp>
#include <glm/vec2.hpp>

namespace bough {

/// Draws the sprites and texts of its subtree over the picture, and not in the world. A unit is then the
/// picture's height.
struct OnScreen {
    glm::vec2 place{0};  ///< From (0, 0) at the top left to (1, 1). The node's own Transform adds to it.
};

BOOST_DESCRIBE_STRUCT(OnScreen, (), (place))

}  // namespace bough
