// What exercise 8 is given. Leave this file as it is.
#pragma once

#include <bough/scenegraph/visitor.hpp>

struct Rock {
    int size = 1;
};
