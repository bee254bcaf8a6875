// Solution 11: each rule asks what a monster has, and never what it is.
#include "given.hpp"

#include <algorithm>

struct Regeneration {
    int points = 0;
};

struct Monster {
    Health health{};
    std::optional<Wings> wings{};
    std::optional<Venom> venom{};
    std::optional<Regeneration> regeneration{};
};

void steal_wings(Monster& thief, Monster& victim) {
    if (!victim.wings) return;
    thief.wings = victim.wings;
    victim.wings.reset();
}

void bite(const Monster& biter, Monster& bitten) {
    if (bitten.wings && !biter.wings) return;
    bitten.health.points -= 1 + (biter.venom ? biter.venom->damage : 0);
}

void make_regenerating(Monster& monster, int points) { monster.regeneration = Regeneration{points}; }

void regenerate(std::vector<Monster>& monsters) {
    for (Monster& monster : monsters) {
        if (!monster.regeneration) continue;
        Health& health = monster.health;
        health.points = std::min(health.points + monster.regeneration->points, health.most);
    }
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
