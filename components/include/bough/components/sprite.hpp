#pragma once

#include <boost/describe/class.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <string>

namespace bough {

/// A flat picture in its node's XY plane: an image, or one frame of it.
struct Sprite {
    std::string image{};  ///< The path of a PNG or JPEG file. Without one, it is a plain rectangle.
    glm::vec2 size{1};    ///< In its node's units.
    glm::vec2 offset{0};  ///< Of its middle from the node's origin.

    // In the image's pixels, from its top left.
    glm::vec2 frame_size{0};  ///< 0 for all that is right of and below the corner.
    glm::vec2 corner{0};      ///< Of frame 0. The others follow in rows, as far as the image goes.
    int frame = 0;

    bool flip_x = false;
    bool flip_y = false;
    glm::vec4 tint{1};  ///< Multiplies its sRGB colours and its alpha.
    int order = 0;      ///< A higher one is drawn over a lower. Below 0, it is behind maps.
};

/// Steps the frame of the Sprite beside it.
struct SpriteAnimation {
    int first = 0;
    int count = 1;
    float frames_per_second = 10;
    bool loop = true;  ///< Else it stays on the last.
    float time = 0;    ///< Seconds since it was at the first.
};

BOOST_DESCRIBE_STRUCT(Sprite, (),
                      (image, size, offset, frame_size, corner, frame, flip_x, flip_y, tint, order))
BOOST_DESCRIBE_STRUCT(SpriteAnimation, (), (first, count, frames_per_second, loop, time))

}  // namespace bough
