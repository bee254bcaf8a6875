// How exercise 4 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

void check_shield(Report& report) {
    const int charge = report.pick(25, 1, 99);
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<Health>();
    ship.add<Shield>()->charge = charge;
    Repair repair;

    ship.accept(repair);
    report.expect("Shield is a bough::Component", std::is_base_of_v<bough::Component, Shield>, true);
    report.expect("the old Repair still adds 10 points", ship.get<Health>()->points, 100);
    report.expect("the old Repair skips the Shield", ship.get<Shield>()->charge, charge);
}

void check_storm_on_health(Report& report) {
    const int points = report.pick(90, 30, 500);
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<Health>()->points = points;
    Storm storm;

    ship.accept(storm);
    report.expect(text("Storm takes 30 of ", points, " points"), ship.get<Health>()->points, points - 30);
}

void check_storm_on_shield(Report& report) {
    const int half = report.pick(25, 1, 250);
    bough::Scene scene;
    const bough::Node ship = scene.root().create_child("ship");
    ship.add<Shield>()->charge = 2 * half;
    Storm storm;

    ship.accept(storm);
    report.expect(text("Storm halves a charge of ", 2 * half), ship.get<Shield>()->charge, half);
}

std::vector<Part> parts() {
    return {{"Shield", 1, check_shield},
            {"Storm on Health", 1, check_storm_on_health},
            {"Storm on Shield", 1, check_storm_on_shield}};
}

}  // namespace checking
