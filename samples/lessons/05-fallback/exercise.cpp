// Exercise 5: add up the bill for a whole ship, with only two handlers. The cargo is in given.hpp.
// A kilogram costs one coin, or three if it is Fragile or derives from Fragile.
#include "given.hpp"

struct Bill : bough::Visitor<Bill, const Cargo> {
    int coins = 0;

    void apply(const Cargo& cargo) { coins = cargo.kilograms; }  // TODO
};
