// How exercise 3 is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <bough/framework/component.hpp>
#include <bough/scenegraph/visitor.hpp>

/// Tells whether a component's accept goes on to hop two.
template <class T>
struct Witness : bough::Visitor<Witness<T>, T> {
    int calls = 0;
    void apply(T& /*component*/) { ++calls; }
};

template <class Cell, class Charger>
int check() {
    return Report::run([](Report& report) {
        Cell battery;
        bough::Component& component = battery;
        Witness<Cell> witness;
        Charger charger;

        battery.percent = 40;
        component.accept(witness);
        report.expect("accept calls the handler of whatever system it is given, once", witness.calls, 1);
        report.expect("accept itself changes nothing", battery.percent, 40);

        component.accept(charger);
        report.expect("ChargeSystem takes 40 percent to 65", battery.percent, 65);

        battery.percent = 90;
        component.accept(charger);
        report.expect("ChargeSystem stops at 100", battery.percent, 100);
    });
}
