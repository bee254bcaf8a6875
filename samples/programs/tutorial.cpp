// The program that docs/tutorial.md ends with.
#include <bough/bough.hpp>

#include <iostream>

// [component]
struct Battery : bough::Component {
    int minutes = 0;

    void accept(bough::System& system) override { system.visit(*this); }
};
// [component]

// [system]
struct Drain : bough::Visitor<Drain, Battery> {
    void apply(Battery& battery, bough::Visit& at) {
        battery.minutes -= 10;
        std::cout << at.node().name() << " has " << battery.minutes << " minutes left\n";
        if (battery.minutes <= 0) at.node().destroy();
    }
};
// [system]

// [describe]
BOOST_DESCRIBE_STRUCT(Battery, (), (minutes))
// [describe]

int main() {
    bough::Scene scene;
    const bough::Node house = scene.root().create_child("house");
    house.create_child("cellar").create_child("torch");
    house.create_child("lamp");

    // [add]
    const bough::Node torch = scene.at("/house/cellar/torch");
    torch.add<Battery>()->minutes = 20;
    scene.at("/house/lamp").add<Battery>()->minutes = 60;
    // [add]

    // [run]
    for (int round = 0; round < 2; ++round) bough::traverse(scene.root(), Drain{});
    std::cout << (torch ? "the torch is still there\n" : "the torch is gone\n");
    // [run]

    // [trace]
    bough::Trace trace{std::cout};
    bough::traverse(scene.root(), Drain{}, {.trace = &trace});
    // [trace]
}
