// Exercise 11: three new requirements, and no new class of monster.
#include "given.hpp"

#include <algorithm>

struct Monster {
    Health health{};
    std::optional<Wings> wings{};
    std::optional<Venom> venom{};
};

// A thief takes its victim's wings, if that has any, in place of its own. The victim is left with none.
void steal_wings([[maybe_unused]] Monster& thief, [[maybe_unused]] Monster& victim) {
    // TODO
}

// A bite takes 1 point, and the biter's venom adds its damage. A flyer can be bitten only by a flyer.
void bite([[maybe_unused]] const Monster& biter, [[maybe_unused]] Monster& bitten) {
    // TODO
}

// From now on, each call of regenerate gives this monster so many points, up to its most.
void make_regenerating([[maybe_unused]] Monster& monster, [[maybe_unused]] int points) {
    // TODO: this needs a new component.
}

void regenerate([[maybe_unused]] std::vector<Monster>& monsters) {
    // TODO: this is the system for it.
}
