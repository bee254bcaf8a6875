// Lesson 4: a new system edits no component, and a new component edits no system.
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/dispatch_matrix.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <iostream>

// [days]
// Monday: one component and one system.
struct Health : bough::Visitable<Health> {
    int points = 90;
};

struct Repair : bough::Visitor<Repair, Health> {
    void apply(Health& health) { health.points += 10; }
};

// Tuesday: a new component. Repair has never heard of it.
struct Fuel : bough::Visitable<Fuel> {
    int litres = 40;
};

// Wednesday: a new system. Neither component has heard of it.
struct Print : bough::Visitor<Print, const Health, const Fuel> {
    void apply(const Health& health) { std::cout << health.points << " points\n"; }
    void apply(const Fuel& fuel) { std::cout << fuel.litres << " litres\n"; }
};
// [days]

int main() {
    // [calls]
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<Health>();
    ship.add<Fuel>();

    Repair repair;
    Print print;
    ship.accept(repair);  // Offers each of the node's components to the system.
    ship.accept(print);
    // [calls]

    std::cout << '\n' << bough::DispatchMatrix{scene.registry(), {&repair, &print}};
}
