// What exercise 9 is given. Leave this file as it is.
#pragma once

#include <bough/scenegraph/dispatch_matrix.hpp>
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/visitor.hpp>

struct Fuel {
    int litres = 0;
};

struct Engine {
    int litres_per_frame = 0;
};

int usable_fuel(const bough::Scene& scene);
