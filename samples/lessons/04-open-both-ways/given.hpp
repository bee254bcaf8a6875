// What exercise 4 is given. Leave this file as it is.
#pragma once

#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/visitor.hpp>

struct Health : bough::Visitable<Health> {
    int points = 90;
};

struct Repair : bough::Visitor<Repair, Health> {
    void apply(Health& health) { health.points += 10; }
};
