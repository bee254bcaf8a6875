// How exercise 12 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

template <int Kind>
struct Amount : Component {
    int value;
    explicit Amount(int given = 0) : value{given} {}
    void accept(System& system) override { system.visit(*this); }
};
using Fuel = Amount<0>;
using Engine = Amount<1>;

void check_destroy(Report& report) {
    const int crates = report.pick(3, 2, 20);
    Scene scene;
    const Entity ship = scene.create(0);
    const Entity hold = scene.create(ship);
    const Entity mast = scene.create(ship);
    for (int i = 0; i < crates; ++i) scene.create(scene.create(hold));

    destroy(scene, hold);
    report.expect(text("a hold goes with its ", crates, " crates and their contents"), scene.nodes.size(),
                  3U);
    report.expect("the ship's one child is its mast", scene.nodes.at(ship).children == std::vector{mast},
                  true);
}

void check_each(Report& report) {
    const int cars = report.pick(2, 1, 20);
    const int litres = report.pick(40, 10, 99);
    Scene scene;
    scene.add(scene.create(0), std::make_unique<Fuel>(1000));
    scene.add(scene.create(0), std::make_unique<Engine>(1000));
    Entity car = 0;
    for (int i = 0; i < cars; ++i) {
        car = scene.create(car);
        scene.add(car, std::make_unique<Fuel>(litres));
        scene.add(car, std::make_unique<Engine>(3));
    }

    int calls = 0;
    each<Fuel, Engine>(scene, [&](Fuel& fuel, const Engine& engine) {
        fuel.value -= engine.value;
        ++calls;
    });
    report.expect(text("each finds ", cars, " cars, but no mere tank or engine"), calls, cars);
    report.expect("it passes the components themselves", scene.find<Fuel>(car)->value, litres - 3);
}

void check_spawn(Report& report) {
    const std::string fuel = text("fuel", report.pick(1, 2, 999));
    Registry<Component> registry;
    registry.add<Fuel>(fuel);
    registry.add<Engine>("engine");
    Scene scene;
    const Entity garage = scene.create(0);

    const Entity car = spawn(scene, garage, registry, {fuel, "engine"});
    report.expect("the car is a child of the garage", scene.nodes.at(garage).children == std::vector{car},
                  true);
    report.expect("it has both components",
                  scene.find<Fuel>(car) != nullptr && scene.find<Engine>(car) != nullptr, true);

    bool threw = false;
    try {
        spawn(scene, garage, registry, {fuel, "wings"});
    } catch (const std::out_of_range&) {
        threw = true;
    }
    report.expect("a name that is not registered throws", threw, true);
    report.expect("and leaves no half-made entity", scene.nodes.size(), 3U);
}

std::vector<Part> parts() {
    return {{"destroy", 2, check_destroy}, {"each", 1, check_each}, {"spawn", 2, check_spawn}};
}

}  // namespace checking
