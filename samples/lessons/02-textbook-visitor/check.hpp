// How exercise 2 is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

template <class AnyComponent, class AnyVisitor, class Body, class Coil, class Counter, class Resetter>
int check() {
    // Through both bases, so that only double dispatch can find the two real types.
    const auto visit = [](AnyComponent& component, AnyVisitor& visitor) { component.accept(visitor); };
    return Report::run([&](Report& report) {
        Body body;
        Coil spring;
        Counter count;
        Resetter reset;

        visit(body, count);
        report.expect("Count counts a RigidBody", count.components, 1);
        visit(spring, count);
        report.expect("Count counts a Spring too", count.components, 2);
        report.expect("Count leaves the Spring's stretch alone", spring.stretch, 3);

        visit(body, reset);
        visit(spring, reset);
        report.expect("Reset zeroes a RigidBody's speed", body.speed, 0);
        report.expect("Reset zeroes a Spring's stretch", spring.stretch, 0);
    });
}
