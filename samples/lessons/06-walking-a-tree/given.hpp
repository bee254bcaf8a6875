// What exercise 6 is given. Leave this file as it is.
#pragma once

#include <bough/scenegraph/visitor.hpp>

#include <glm/ext/matrix_transform.hpp>

struct Placement {
    glm::mat4 local;  ///< From this node's space to its parent's.
};

struct Closed {};

struct Sprite {
    float drawn_at = -1;  ///< The world's x, or -1 if it has not been drawn.
};
