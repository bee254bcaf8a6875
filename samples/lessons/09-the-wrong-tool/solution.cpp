// Solution 9: name the components that belong together, and the scene finds the nodes that have them.
#include "given.hpp"

struct Burn : bough::EntitySystem<Burn, Fuel, const Engine> {
    void process_entity(Fuel& fuel, const Engine& engine) { fuel.litres -= engine.litres_per_frame; }
};

int usable_fuel(const bough::Scene& scene) {
    int litres = 0;
    scene.each<const Fuel, const Engine>(
        [&](const Fuel& fuel, const Engine& /*engine*/) { litres += fuel.litres; });
    return litres;
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
