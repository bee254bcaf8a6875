// What exercise 10 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <string>

struct Ship : bough::Visitable<Ship> {};
struct Rock : bough::Visitable<Rock> {};
struct Shot : bough::Visitable<Shot> {};

/// Remembers which rule was applied last.
class Rules {
public:
    void hit(const Ship& /*a*/, const Rock& /*b*/) { outcome_ = "wrecked"; }
    void hit(const Rock& a, const Ship& b) { hit(b, a); }
    void hit(const Shot& /*a*/, const Rock& /*b*/) { outcome_ = "shattered"; }
    void hit(const Rock& a, const Shot& b) { hit(b, a); }
    void hit(const bough::Component& /*a*/, const bough::Component& /*b*/) { outcome_ = "no harm"; }

    const std::string& outcome() const { return outcome_; }

private:
    std::string outcome_ = "no rule was called";
};

void collide(bough::Component& a, bough::Component& b, Rules& rules);

inline int check() {
    const auto outcome_of = [](bough::Component&& a, bough::Component&& b) {
        Rules rules;
        collide(a, b, rules);
        return rules.outcome();
    };
    return Report::run([&](Report& report) {
        report.expect("a Ship hits a Rock", outcome_of(Ship{}, Rock{}), "wrecked");
        report.expect("a Rock hits a Ship", outcome_of(Rock{}, Ship{}), "wrecked");
        report.expect("a Shot hits a Rock", outcome_of(Shot{}, Rock{}), "shattered");
        report.expect("a Rock hits a Shot", outcome_of(Rock{}, Shot{}), "shattered");
        report.expect("a Ship hits a Shot", outcome_of(Ship{}, Shot{}), "no harm");
        report.expect("a Rock hits a Rock", outcome_of(Rock{}, Rock{}), "no harm");
    });
}
