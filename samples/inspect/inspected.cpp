// A program of your own with an inspector. It runs until the rocket's fuel is gone.
#include <bough/bough.hpp>
#include <bough/inspector/inspector.hpp>

#include <chrono>
#include <iostream>
#include <thread>

struct Fuel {
    float litres = 600;
};
BOOST_DESCRIBE_STRUCT(Fuel, (), (litres))

struct Burn : bough::Visitor<Burn, Fuel> {
    void apply(Fuel& fuel, bough::Visit& at) { fuel.litres -= at.dt(); }
};

int main() {
    bough::Scene scene;
    const bough::Node rocket = scene.root().create_child("rocket");
    rocket.add<Fuel>();
    rocket.add<bough::Transform>();
    rocket.add<bough::Velocity>(glm::vec3{0, 1, 0});

    bough::SystemManager systems{scene};
    systems.add<Burn>();
    systems.add<bough::MovementSystem>();
    systems.start();

    // [inspector]
    const bough::Inspector inspector{systems};
    std::cout << inspector.url() << '\n' << std::flush;
    // [inspector]

    for (bool has_fuel = true; has_fuel;) {
        systems.update(1.0F / 60);
        std::this_thread::sleep_for(std::chrono::milliseconds{16});

        // No handle is kept from frame to frame, since the inspector may destroy its node.
        has_fuel = false;
        scene.each<const Fuel>([&](const Fuel& fuel) { has_fuel = has_fuel || fuel.litres > 0; });
    }
    std::cout << "out of fuel\n";
}
