// What exercise 11 is given. Leave this file as it is.
#pragma once

#include <optional>
#include <vector>

struct Health {
    int points = 100;
    int most = 100;
};

struct Wings {
    int speed = 0;
};

struct Venom {
    int damage = 0;
};
