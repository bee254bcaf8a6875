#include <bough/bough.hpp>

#include <iostream>

struct Health : bough::Component {
    int points = 90;
    void accept(bough::System& system) override { system.visit(*this); }  // hop one
};

struct Repair : bough::Visitor<Repair, Health> {
    void apply(Health& health, bough::Visit& at) {  // hop two
        health.points += 10;
        std::cout << at.node().path() << " has " << health.points << " points\n";
    }
};

int main() {
    bough::Scene scene;
    bough::Node ship = scene.root().create_child("ship");
    ship.create_child("mast").add<Health>();
    auto body = ship.add<bough::RigidBody>(100.0F, 5.0F);

    bough::traverse(scene.root(), Repair{});
    bough::traverse(scene.root(), bough::GravitySystem{});
    std::cout << "the ship's mass is " << body->mass << '\n';
}
