// What exercise 7 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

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

inline int check() {
    struct Nudge : bough::Visitor<Nudge, Door> {  // Local, so that only the registry leads to it.
        void apply(Door& door) { door.angle += 5; }
    };

    return Report::run([](Report& report) {
        bough::Scene scene;
        register_types(scene.registry());
        const auto type_named = [&](std::string_view name) {
            const auto entry = scene.registry().find(name);
            return entry ? entry->type : std::string{"nothing"};
        };
        report.expect("the type that is registered as door", type_named("door"), "Door");
        report.expect("the system that is registered as open", type_named("open"), "Open");

        scene.registry().add_system<Nudge>("nudge");
        const auto front = scene.root().create_child("room").add<Door>();
        const auto back = scene.root().create_child("room").add<Door>();
        back.node().set_id("R-2");
        report.expect("nudge R-2 returns true", run_command(scene, "nudge", "R-2"), true);
        report.expect("it turns that room's door by 5 degrees", back->angle, 5);
        report.expect("it leaves the other room of that name alone", front->angle, 0);
        report.expect("nudge R-9 returns false", run_command(scene, "nudge", "R-9"), false);
    });
}
