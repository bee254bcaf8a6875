// Solution 9: name the components that belong together, and the scene finds the nodes that have them.
#include "check.hpp"

struct Burn : bough::EntitySystem<Burn, Fuel, const Engine> {
    void process_entity(Fuel& fuel, const Engine& engine) { fuel.litres -= engine.litres_per_frame; }
};

int usable_fuel(const bough::Scene& scene) {
    int litres = 0;
    scene.each<const Fuel, const Engine>(
        [&](const Fuel& fuel, const Engine& /*engine*/) { litres += fuel.litres; });
    return litres;
}

int main() { return check<Burn>(); }
