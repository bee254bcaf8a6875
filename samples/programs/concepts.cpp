// The three kinds of component, and the three ways to work on them.
#include <bough/bough.hpp>

#include <iostream>

// [components]
struct Health : bough::Component {  // The textbook way.
    int points = 100;
    void accept(bough::System& system) override { system.visit(*this); }
};

struct Fuel : bough::Visitable<Fuel> {  // That accept, written for you.
    float litres = 0;
};

struct Position {  // Plain data, with no vptr: its column accepts for it.
    float x = 0;
};
// [components]

struct Speed {
    float x = 0;
};

// [systems]
struct Repair : bough::Visitor<Repair, Health, const Fuel> {  // Each component by itself.
    void apply(Health& health) { health.points += 1; }
    void apply(const Fuel& fuel, bough::Visit& at) {
        if (fuel.litres == 0) at.prune();
    }
};

struct Move : bough::EntitySystem<Move, Position, const Speed> {  // Nodes that have all of these.
    void process_entity(Position& position, const Speed& speed, bough::Visit& at) {
        position.x += speed.x * at.dt();
    }
};
// [systems]

int main() {
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<Health>();
    ship.add<Fuel>();
    ship.add<Position>();
    ship.add<Speed>(4.0F);
    ship.create_child("mast").add<Health>();

    // [running]
    bough::traverse(scene.root(), Repair{});
    bough::traverse(ship, Move{}, {.order = bough::Order::post, .dt = 0.5F});
    scene.each<const Health>([](bough::Node node, const Health& health) {
        std::cout << node.path() << ' ' << health.points << '\n';
    });
    // [running]
    std::cout << "x is " << ship.get<const Position>()->x << '\n';
}
