// How exercise 3 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

/// Tells whether a component's accept goes on to hop two.
struct Witness : bough::Visitor<Witness, Battery> {
    int calls = 0;
    void apply(Battery& /*battery*/) { ++calls; }
};

int percent_after(int before, bough::System&& system) {
    Battery battery;
    battery.percent = before;
    bough::Component& component = battery;
    component.accept(system);
    return battery.percent;
}

void check_accept(Report& report) {
    const int before = report.pick(40, 0, 100);
    Battery battery;
    battery.percent = before;
    bough::Component& component = battery;
    Witness witness;

    component.accept(witness);
    report.expect("accept calls the handler of whatever system it is given, once", witness.calls, 1);
    report.expect("accept itself changes nothing", battery.percent, before);
}

void check_charging(Report& report) {
    const int before = report.pick(40, 0, 75);
    report.expect(text("ChargeSystem adds 25 to ", before, " percent"), percent_after(before, ChargeSystem{}),
                  before + 25);
}

void check_limit(Report& report) {
    const int before = report.pick(90, 76, 100);
    report.expect(text("from ", before, " percent, ChargeSystem stops at 100"),
                  percent_after(before, ChargeSystem{}), 100);
    report.expect("from 74 percent, it does not get there", percent_after(74, ChargeSystem{}), 99);
}

std::vector<Part> parts() {
    return {{"accept", 1, check_accept}, {"charging", 1, check_charging}, {"limit", 1, check_limit}};
}

}  // namespace checking
