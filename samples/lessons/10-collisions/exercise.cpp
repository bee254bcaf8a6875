// Exercise 10: make collide call the overload of Rules::hit for both real types. Use no cast.
#include "given.hpp"

struct FindFirst : bough::Visitor<FindFirst, const Ship, const Rock, const Shot> {
    bough::Component& second;
    Rules& rules;
    FindFirst(bough::Component& unknown, Rules& game) : second{unknown}, rules{game} {}

    template <class A>
    void apply(const A& first) {
        rules.hit(first, second);  // TODO: this is lesson 1 again. What is the static type of second?
    }
};

void collide(bough::Component& a, bough::Component& b, Rules& rules) {
    FindFirst system{b, rules};
    a.accept(system);
}
