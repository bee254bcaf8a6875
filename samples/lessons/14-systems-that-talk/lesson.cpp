// Lesson 14: three systems work together, and none of them knows that the others exist.
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/system_manager.hpp>
#include <bough/scenegraph/typed_events.hpp>

#include <iostream>
#include <string>

// [systems]
struct Health {
    int points = 0;
};
struct Poisoned {};

struct Died {  // An event.
    std::string name;
};

struct Poison : bough::EntitySystem<Poison, Health, bough::With<Poisoned>> {
    void process_entity(Health& health) { health.points -= 10; }
};

struct Death : bough::EntitySystem<Death, bough::Changed<const Health>> {
    void process_entity(const Health& health, bough::Visit& at) {
        std::cout << "  Death looks at the " << at.node().name() << '\n';
        if (health.points > 0) return;
        bough::publish(at.node().scene(), Died{at.node().name()});
        at.node().destroy();
    }
};

struct News : bough::FrameSystem<News> {
    bough::EventReader<Died> deaths;

    void on_update(bough::Scene& scene, float /*dt*/) override {
        for (const Died& died : deaths.read(scene)) std::cout << "  the " << died.name << " has died\n";
    }
};
// [systems]

void play(void (*add_systems)(bough::SystemManager&)) {
    // [scene]
    bough::Scene scene;
    scene.root().create_child("rat").add<Health>(10).node().add<Poisoned>();
    scene.root().create_child("troll").add<Health>(500);

    bough::SystemManager systems{scene};
    add_systems(systems);
    systems.start();
    for (int frame = 1; frame <= 3; ++frame) {
        std::cout << "frame " << frame << '\n';
        systems.update(1.0F);
    }
    // [scene]
}

// [careless]
void add_carelessly(bough::SystemManager& systems) {
    systems.add<News>();
    systems.add<Death>();
    systems.add<Poison>();
}
// [careless]

// [careful]
void add_carefully(bough::SystemManager& systems) {
    systems.add<News>({.after = {"Death"}});
    systems.add<Death>({.after = {"Poison"}});
    systems.add<Poison>();
}
// [careful]

int main() {
    play(add_carelessly);
    std::cout << "\nonce more, with the order stated:\n";
    play(add_carefully);
}
