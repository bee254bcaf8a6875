// How exercise 2 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

// Through both bases, so that only double dispatch can find the two real types.
void dispatch(Component& component, Visitor& visitor) { component.accept(visitor); }

void check_count(Report& report) {
    const int springs = report.pick(2, 1, 20);
    const int stretch = report.pick(3, 1, 99);
    RigidBody body;
    Spring spring;
    spring.stretch = stretch;
    Count count;

    dispatch(body, count);
    report.expect("Count counts a RigidBody", count.components, 1);
    for (int i = 0; i < springs; ++i) dispatch(spring, count);
    report.expect(text("Count counts ", springs, " Springs too"), count.components, 1 + springs);
    report.expect("Count leaves the Spring's stretch alone", spring.stretch, stretch);
}

void check_reset(Report& report) {
    RigidBody body;
    Spring spring;
    body.speed = report.pick(7, 1, 99);
    spring.stretch = report.pick(3, 1, 99);
    Reset reset;

    dispatch(body, reset);
    dispatch(spring, reset);
    report.expect("Reset zeroes a RigidBody's speed", body.speed, 0);
    report.expect("Reset zeroes a Spring's stretch", spring.stretch, 0);
}

std::vector<Part> parts() { return {{"Count", 1, check_count}, {"Reset", 1, check_reset}}; }

}  // namespace checking
