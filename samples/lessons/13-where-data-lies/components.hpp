#pragma once

#include <array>
#include <cstddef>

using Entity = std::size_t;

struct Position {
    int x = 0;
};

struct Speed {
    int x = 0;
};

struct Burning {};

/// All else that an entity has, and that moving it does not need.
struct Rest {
    std::array<char, 96> bytes{};
};
