// Exercise 9: use the right tool for each of two tasks. Neither is a visitor.
#include "given.hpp"

// TODO: this works, but it looks an Engine up for every Fuel. Make it an EntitySystem.
struct Burn : bough::Visitor<Burn, Fuel> {
    void apply(Fuel& fuel, bough::Visit& at) {
        if (const auto engine = at.node().try_get<const Engine>()) fuel.litres -= engine->litres_per_frame;
    }
};

int usable_fuel([[maybe_unused]] const bough::Scene& scene) {
    // TODO: with each, add up the litres on the nodes that have an Engine too.
    return 0;
}
