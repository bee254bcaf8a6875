// The code of docs/game-loop.md and docs/events.md.
#include <bough/bough.hpp>

#include <iostream>

// [classes]
struct Position {
    float x = 0;
};
struct Health {
    int points = 3;
};
struct Asleep {};  // A flag: it takes no space.

struct Goblin : bough::EntityClass<Position, Health> {};
struct Coin : bough::EntityClass<Position> {};
// [classes]

// [filters]
struct March : bough::EntitySystem<March, bough::With<Goblin>, bough::Without<Asleep>, Position> {
    void process_entity(Position& position, bough::Visit& at) { position.x += 2 * at.dt(); }
};

struct HealthBar
    : bough::EntitySystem<HealthBar, bough::Changed<const Health>, bough::Optional<const Asleep>> {
    void process_entity(const Health& health, const Asleep* asleep, bough::Visit& at) {
        std::cout << at.node().name() << ": " << health.points << (asleep != nullptr ? ", asleep\n" : "\n");
    }
};
// [filters]

// [named]
struct Hurt : bough::Visitor<Hurt, Health> {
    void apply(Health& health, bough::Visit& at) { health.points -= std::any_cast<int>(at.event()->value); }
};
// [named]

int main() {
    bough::Scene scene;

    // [spawning]
    const bough::Node grok = bough::spawn<Goblin>(scene.root(), "grok", Health{5});
    bough::spawn_many<Coin>(scene.root(), 100,
                            [](std::size_t i, Position& position) { position.x = static_cast<float>(i); });
    std::cout << bough::entities_of<Goblin, Coin>(scene).size() << " entities\n";
    bough::destroy_all(bough::entities_of<Coin>(scene));
    // [spawning]

    // [prefabs]
    const bough::Node guard = bough::spawn<Goblin>(scene.root(), "guard");
    guard.create_child("spear");
    guard.set_enabled(false);  // A prefab is any subtree. Switched off, it stays out of the game.
    bough::instantiate(guard, scene.root(), "snore", Asleep{}, bough::Override{"spear", Position{1}});
    // [prefabs]

    // [manager]
    bough::SystemManager systems{scene};
    systems.add<HealthBar>({.after = {"March"}});
    systems.add<March>();
    systems.start();

    bough::FixedStep loop{1.0 / 60};
    for (const double seconds_passed : {0.016, 0.3, 0.184}) loop.advance(systems, seconds_passed);
    // [manager]

    // [sending]
    bough::subscribe(grok.get<Health>(), "explosion");
    bough::send(scene, Hurt{}, {"explosion", 2});
    // [sending]
    systems.update(0);

    // [observers]
    const bough::Connection farewell = bough::on_remove<const Health>(
        scene,
        [](bough::Node node, const Health& /*health*/) { std::cout << node.name() << " is leaving\n"; });
    grok.destroy();
    // [observers]
}
