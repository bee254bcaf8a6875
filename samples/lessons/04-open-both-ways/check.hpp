// What exercise 4 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/visitor.hpp>

struct Health : bough::Visitable<Health> {
    int points = 90;
};

struct Repair : bough::Visitor<Repair, Health> {
    void apply(Health& health) { health.points += 10; }
};

template <class NewComponent, class NewSystem>
int check() {
    return Report::run([](Report& report) {
        bough::Scene scene;
        const bough::Node ship = scene.root().create_child("ship");
        const auto health = ship.add<Health>();
        const auto shield = ship.add<NewComponent>();
        report.expect("Shield is a bough::Component", std::is_base_of_v<bough::Component, NewComponent>,
                      true);

        shield->charge = 50;
        NewSystem storm;
        ship.accept(storm);
        report.expect("Storm takes 90 points to 60", health->points, 60);
        report.expect("Storm takes a charge of 50 to 25", shield->charge, 25);

        health->points = 60;
        shield->charge = 25;
        Repair repair;
        ship.accept(repair);
        report.expect("the old Repair still adds 10 points", health->points, 70);
        report.expect("the old Repair skips the Shield", shield->charge, 25);
    });
}
