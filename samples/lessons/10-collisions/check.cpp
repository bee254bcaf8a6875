// How exercise 10 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

std::string outcome_of(bough::Component&& a, bough::Component&& b) {
    Rules rules;
    collide(a, b, rules);
    return rules.outcome();
}

void check_ships(Report& report) {
    report.expect("a Ship hits a Rock", outcome_of(Ship{}, Rock{}), "wrecked");
    report.expect("a Rock hits a Ship", outcome_of(Rock{}, Ship{}), "wrecked");
    report.expect("a Rock hits a Rock", outcome_of(Rock{}, Rock{}), "no harm");
}

void check_shots(Report& report) {
    report.expect("a Shot hits a Rock", outcome_of(Shot{}, Rock{}), "shattered");
    report.expect("a Rock hits a Shot", outcome_of(Rock{}, Shot{}), "shattered");
    report.expect("a Ship hits a Shot", outcome_of(Ship{}, Shot{}), "no harm");
}

std::vector<Part> parts() { return {{"ships", 1, check_ships}, {"shots", 1, check_shots}}; }

}  // namespace checking
