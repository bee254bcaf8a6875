// What exercise 9 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <bough/scenegraph/dispatch_matrix.hpp>
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/visitor.hpp>

struct Fuel {
    int litres = 0;
};

struct Engine {
    int litres_per_frame = 0;
};

int usable_fuel(const bough::Scene& scene);

template <class Burn>
int check() {
    return Report::run([](Report& report) {
        bough::Scene scene;
        const auto car = scene.root().create_child("car").add<Fuel>(40);
        const auto trailer = car.node().create_child("trailer").add<Fuel>(20);
        car.node().add<Engine>(3);
        scene.root().create_child("bus").add<Fuel>(90).node().add<Engine>(8);
        scene.root().create_child("wreck").add<Engine>(5);
        report.expect("usable_fuel counts the car's 40 and the bus's 90", usable_fuel(scene), 130);

        Burn burn;
        bough::traverse(scene.root(), burn);
        report.expect("the car burns 3 of its 40 litres", car->litres, 37);
        report.expect("the trailer has no engine, and keeps its 20", trailer->litres, 20);
        report.expect("usable_fuel after that frame", usable_fuel(scene), 119);

        const bough::DispatchMatrix matrix{scene.registry(), {&burn}};
        report.expect("what the matrix says of Fuel and Burn", matrix.at("Fuel", burn.name()).text(),
                      "handled with Engine");
    });
}
