// An apply whose type is not in the Visitor's list is never called. A strict traversal points to it.
#include <bough/scenegraph/visitor.hpp>

#include <iostream>

struct Health {
    int points = 90;
};

struct Shield {
    int charge = 0;
};

// [system]
struct Repair : bough::Visitor<Repair, Health> {  // Shield is missing here.
    void apply(Health& health) { health.points = 100; }
    void apply(Shield& shield) { shield.charge = 100; }
};
// [system]

int main() {
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<Health>();
    ship.add<Shield>();

    try {
        // [strict]
        bough::traverse(scene.root(), Repair{}, {.strict = true});
        // [strict]
    } catch (const bough::Error& error) {
        std::cout << error.what() << '\n';
    }
}
