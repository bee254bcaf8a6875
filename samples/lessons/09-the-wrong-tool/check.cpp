// How exercise 9 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

void check_burn(Report& report) {
    const int litres = report.pick(40, 20, 99);
    const int thirst = report.pick(3, 1, 19);
    bough::Scene scene;
    const auto car = scene.root().create_child("car").add<Fuel>(litres);
    const auto trailer = car.node().create_child("trailer").add<Fuel>(20);
    car.node().add<Engine>(thirst);
    Burn burn;

    bough::traverse(scene.root(), burn);
    report.expect(text("the car burns ", thirst, " of its ", litres, " litres"), car->litres,
                  litres - thirst);
    report.expect("the trailer has no engine, and keeps its 20", trailer->litres, 20);
    const bough::DispatchMatrix matrix{scene.registry(), {&burn}};
    report.expect("what the matrix says of Fuel and Burn", matrix.at("Fuel", burn.name()).text(),
                  "handled with Engine");
}

void check_usable_fuel(Report& report) {
    const int car = report.pick(40, 1, 99);
    const int bus = report.pick(90, 1, 99);
    bough::Scene scene;
    scene.root().create_child("car").add<Fuel>(car).node().add<Engine>(3);
    scene.root().create_child("bus").add<Fuel>(bus).node().add<Engine>(8);
    scene.root().create_child("trailer").add<Fuel>(report.pick(20, 1, 99));
    scene.root().create_child("wreck").add<Engine>(5);

    report.expect(text("usable_fuel counts the car's ", car, " and the bus's ", bus), usable_fuel(scene),
                  car + bus);
}

std::vector<Part> parts() { return {{"Burn", 1, check_burn}, {"usable_fuel", 1, check_usable_fuel}}; }

}  // namespace checking
