// What exercise 10 is given. Leave this file as it is.
#pragma once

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
