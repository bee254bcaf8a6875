// What exercise 5 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/visitor.hpp>

struct Cargo : bough::Visitable<Cargo> {
    int kilograms = 0;
};
struct Timber : bough::Visitable<Timber, Cargo> {};
struct Fragile : bough::Visitable<Fragile, Cargo> {};
struct Glass : bough::Visitable<Glass, Fragile> {};

template <class Bill>
int check() {
    struct China : bough::Visitable<China, Fragile> {};  // Local, so that no Bill can list it.

    const auto price_of = [](const auto&... items) {
        bough::Scene ship;
        ((ship.root().create_child().add(items)->kilograms = 10), ...);
        Bill bill;
        bough::traverse(ship.root(), bill);
        return bill.coins;
    };
    return Report::run([&](Report& report) {
        report.expect("10 kg of Cargo", price_of(Cargo{}), 10);
        report.expect("10 kg of Timber, which is Cargo", price_of(Timber{}), 10);
        report.expect("10 kg of Fragile", price_of(Fragile{}), 30);
        report.expect("10 kg of Glass, which is Fragile", price_of(Glass{}), 30);
        report.expect("10 kg of a Fragile type that you have never seen", price_of(China{}), 30);
        report.expect("10 kg each of Timber, Glass and Cargo", price_of(Timber{}, Glass{}, Cargo{}), 50);
    });
}
