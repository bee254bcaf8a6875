// Solution 5: one handler for each rule, not for each type.
#include "given.hpp"

struct Bill : bough::Visitor<Bill, const Cargo, const Fragile> {
    int coins = 0;

    void apply(const Cargo& cargo) { coins += cargo.kilograms; }
    void apply(const Fragile& cargo) { coins += 3 * cargo.kilograms; }
};

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
