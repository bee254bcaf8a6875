// What exercise 7 is given. Leave this file as it is.
#pragma once

#include <bough/scenegraph/visitor.hpp>

#include <string>
#include <string_view>

struct Door {
    int angle = 0;
};

struct Open : bough::Visitor<Open, Door> {
    void apply(Door& door) { door.angle = 90; }
};

void register_types(bough::Registry& registry);
bool run_command(bough::Scene& scene, std::string_view system_name, std::string_view node_id);
