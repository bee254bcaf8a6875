#pragma once

#include <boost/describe/class.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <string>

namespace bough {

/// Lines of text in its node's XY plane.
struct Text {
    std::string text{};      ///< UTF-8.
    float size = 1;          ///< Of the font, in its node's units. Capitals are about 0.7 of that high.
    glm::vec2 anchor{0.5F};  ///< Its point at the node's origin: (0, 0) is its top left.
    glm::vec4 colour{1};     ///< In sRGB.
    std::string font{};      ///< The path of a TrueType or OpenType file. Without one, the system's is used.
    int order = 0;           ///< As a Sprite's.
};

BOOST_DESCRIBE_STRUCT(Text, (), (text, size, anchor, colour, font, order))

}  // namespace bough
