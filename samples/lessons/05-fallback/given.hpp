// What exercise 5 is given. Leave this file as it is.
#pragma once

#include <bough/framework/visitable.hpp>
#include <bough/scenegraph/visitor.hpp>

struct Cargo : bough::Visitable<Cargo> {
    int kilograms = 0;
};
struct Timber : bough::Visitable<Timber, Cargo> {};
struct Fragile : bough::Visitable<Fragile, Cargo> {};
struct Glass : bough::Visitable<Glass, Fragile> {};
