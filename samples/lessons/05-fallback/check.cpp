// How exercise 5 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

struct China : bough::Visitable<China, Fragile> {};  // It comes after the answer, so no Bill can list it.

template <class... Items>
int price_of(int kilograms_each) {
    bough::Scene ship;
    ((ship.root().create_child().add<Items>()->kilograms = kilograms_each), ...);
    Bill bill;
    bough::traverse(ship.root(), bill);
    return bill.coins;
}

void check_sum(Report& report) {
    const int kg = report.pick(10, 1, 99);
    report.expect(text(kg, " kg of Timber, which is Cargo"), price_of<Timber>(kg), kg);
    report.expect(text(kg, " kg each of Cargo, Timber and Timber"), price_of<Cargo, Timber, Timber>(kg),
                  3 * kg);
}

void check_fragile(Report& report) {
    const int kg = report.pick(10, 1, 99);
    report.expect(text(kg, " kg of Fragile"), price_of<Fragile>(kg), 3 * kg);
    report.expect(text(kg, " kg each of Timber, Glass and Cargo"), price_of<Timber, Glass, Cargo>(kg),
                  5 * kg);
}

void check_fallback(Report& report) {
    const int kg = report.pick(10, 1, 99);
    report.expect(text(kg, " kg of a Fragile type that you have never seen"), price_of<China>(kg), 3 * kg);
}

std::vector<Part> parts() {
    return {{"sum", 1, check_sum}, {"Fragile", 1, check_fragile}, {"fallback", 1, check_fallback}};
}

}  // namespace checking
