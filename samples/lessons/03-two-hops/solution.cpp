// Solution 3: the component knows nothing of charging, and the system never asks for a type.
#include "given.hpp"

#include <algorithm>

struct Battery : bough::Component {
    int percent = 0;

    void accept(bough::System& system) override { system.visit(*this); }
};

struct ChargeSystem : bough::Visitor<ChargeSystem, Battery> {
    void apply(Battery& battery) { battery.percent = std::min(battery.percent + 25, 100); }
};

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
