// Exercise 4: add a component and a system, with no edit to Health or Repair in given.hpp.
#include "given.hpp"

// TODO: make this a bough::Component, without writing accept yourself.
struct Shield {
    int charge = 0;
};

// A storm takes 30 points from each Health, and halves the charge of each Shield.
struct Storm : bough::Visitor<Storm, Health> {
    void apply([[maybe_unused]] Health& health) {}  // TODO

    // TODO: this one is right, yet it never fires. Why?
    void apply(Shield& shield) { shield.charge /= 2; }
};
