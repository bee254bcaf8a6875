// Lesson 10: a collision depends on the real types of two components, so it takes two visits.
#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <iostream>

// [rules]
struct Ship : bough::Visitable<Ship> {};
struct Rock : bough::Visitable<Rock> {};
struct Comet : bough::Visitable<Comet, Rock> {};

void hit(const Ship& /*a*/, const Ship& /*b*/) { std::cout << "the ships dock\n"; }
void hit(const Ship& /*a*/, const Rock& /*b*/) { std::cout << "the ship is wrecked\n"; }
void hit(const Rock& a, const Ship& b) { hit(b, a); }
void hit(const Rock& /*a*/, const Rock& /*b*/) { std::cout << "the rocks bounce\n"; }
// [rules]

// [visitors]
template <class A>  // The first component's type, which is known by now.
struct FindSecond : bough::Visitor<FindSecond<A>, const Ship, const Rock> {
    const A& first;
    explicit FindSecond(const A& known) : first{known} {}

    void apply(const Ship& second) { hit(first, second); }
    void apply(const Rock& second) { hit(first, second); }
};

struct FindFirst : bough::Visitor<FindFirst, const Ship, const Rock> {
    bough::Component& second;
    explicit FindFirst(bough::Component& unknown) : second{unknown} {}

    template <class A>
    void apply(const A& first) {  // Serves both listed types.
        FindSecond<A> next{first};
        second.accept(next);
    }
};

void collide(bough::Component& a, bough::Component& b) {
    FindFirst system{b};
    a.accept(system);
}
// [visitors]

int main() {
    // [calls]
    Ship ship;
    Ship shuttle;
    Rock rock;
    Comet comet;

    collide(ship, shuttle);
    collide(ship, rock);
    collide(comet, ship);
    collide(rock, comet);
    // [calls]
}
