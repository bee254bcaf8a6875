// Lesson 12: the whole of an ECS is in ecs.hpp. This program uses it, with no library.
#include "ecs.hpp"

#include <iostream>

// [types]
struct Body : Component {
    int mass = 100;
    void accept(System& system) override { system.visit(*this); }
};

struct Anvil : Body {
    void accept(System& system) override { system.visit(*this); }
};

struct Weightless : Visitor<Weightless, Body> {
    void apply(Body& body) { body.mass = 0; }
};
// [types]

int main() {
    // [calls]
    Registry<Component> components;
    Registry<System> systems;
    components.add<Body>("body");
    components.add<Anvil>("anvil");
    systems.add<Weightless>("weightless");

    Scene scene;
    const Entity ship = scene.create(0);
    const Entity crate = scene.create(ship);
    const Entity cargo = scene.create(crate);
    scene.add(ship, components.by_name.at("body").make());
    scene.add(crate, components.by_name.at("body").make());
    scene.add(cargo, components.by_name.at("anvil").make());

    traverse(scene, crate, *systems.by_name.at("weightless").make());
    // [calls]

    std::cout << "the ship's mass is " << scene.find<Body>(ship)->mass << '\n';
    std::cout << "the crate's mass is " << scene.find<Body>(crate)->mass << '\n';
    std::cout << "the anvil's mass is " << scene.find<Anvil>(cargo)->mass << '\n';
}
