// Solution 10: the second visitor carries the first type with it, as a template argument.
#include "given.hpp"

template <class A>
struct FindSecond : bough::Visitor<FindSecond<A>, const Ship, const Rock, const Shot> {
    const A& first;
    Rules& rules;
    FindSecond(const A& known, Rules& game) : first{known}, rules{game} {}

    template <class B>
    void apply(const B& second) {
        rules.hit(first, second);
    }
};

struct FindFirst : bough::Visitor<FindFirst, const Ship, const Rock, const Shot> {
    bough::Component& second;
    Rules& rules;
    FindFirst(bough::Component& unknown, Rules& game) : second{unknown}, rules{game} {}

    template <class A>
    void apply(const A& first) {
        FindSecond<A> next{first, rules};
        second.accept(next);
    }
};

void collide(bough::Component& a, bough::Component& b, Rules& rules) {
    FindFirst system{b, rules};
    a.accept(system);
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
