// The examples of the manual's pages on concepts, names and transforms.
#include <bough/bough.hpp>

#include <iostream>

// [components]
struct Health : bough::Component {  // The textbook way: you write accept.
    int points = 100;
    void accept(bough::System& system) override { system.visit(*this); }
};

struct Fuel : bough::Visitable<Fuel> {  // Visitable writes the same accept for you.
    float litres = 0;
};

struct Position {  // A plain struct. bough calls system.visit on its behalf.
    float x = 0;
};
// [components]

struct Speed {
    float x = 0;
};

// [visitor]
struct Repair : bough::Visitor<Repair, Health, const Fuel> {
    void apply(Health& health) { health.points += 1; }
    void apply(const Fuel& fuel, bough::Visit& at) {
        if (fuel.litres == 0) at.prune();  // Do not visit this node's children.
    }
};
// [visitor]

// [entity-system]
struct Move : bough::EntitySystem<Move, Position, const Speed> {
    void process_entity(Position& position, const Speed& speed, bough::Visit& at) {
        position.x += speed.x * at.dt();
    }
};
// [entity-system]

void show_systems() {
    // [scene]
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<Health>();
    ship.add<Fuel>();
    ship.add<Position>();
    ship.add<Speed>(4.0F);
    ship.create_child("mast").add<Health>();
    // [scene]

    // [running]
    bough::traverse(scene.root(), Repair{});
    bough::traverse(ship, Move{}, {.order = bough::Order::post, .dt = 0.5F});
    // [running]
    // [each]
    scene.each<const Health>([](bough::Node node, const Health& health) {
        std::cout << node.path() << ' ' << health.points << '\n';
    });
    // [each]
    std::cout << "x is " << ship.get<const Position>()->x << '\n';

    // [handles]
    const bough::Ref<Fuel> tank = ship.get<Fuel>();
    tank->litres = 40;
    ship.destroy();
    if (!tank) std::cout << "the tank has gone with the ship\n";
    // [handles]
}

void show_names() {
    // [names]
    bough::Scene scene;
    const bough::Node cart = scene.root().create_child("cart");
    cart.create_child("wheel");
    cart.create_child("wheel").set_id("spare");

    const bough::Node spare = scene.find_id("spare");
    std::cout << spare.name() << " at " << spare.path() << '\n';  // wheel at /cart/wheel[1]
    // [names]
}

void show_transforms() {
    // [transforms]
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    const bough::Node mast = ship.create_child("mast");
    ship.add<bough::Transform>(glm::vec3{100, 0, 0});
    mast.add<bough::Transform>(glm::vec3{2, 0, 0});

    std::cout << "the mast is at " << bough::world_matrix(mast)[3].x << '\n';  // 102
    // [transforms]
}

int main() {
    show_systems();
    show_names();
    show_transforms();
}
