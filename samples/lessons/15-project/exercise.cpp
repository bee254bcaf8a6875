// Exercise 15, the project: a tower defence. The rules are in README.md, and the components in given.hpp.
#include "given.hpp"

// TODO: write a system for each rule.

void add_systems([[maybe_unused]] bough::SystemManager& systems) {
    // TODO: add them, and state the order that they need.
}
