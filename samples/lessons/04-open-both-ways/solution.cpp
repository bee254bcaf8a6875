// Solution 4: a handler is in the table only if its type is in the Visitor's list.
#include "given.hpp"

struct Shield : bough::Visitable<Shield> {
    int charge = 0;
};

struct Storm : bough::Visitor<Storm, Health, Shield> {
    void apply(Health& health) { health.points -= 30; }
    void apply(Shield& shield) { shield.charge /= 2; }
};

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
