// How exercise 7 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

struct Nudge : bough::Visitor<Nudge, Door> {  // It comes after the answer, so only the registry leads to it.
    void apply(Door& door) { door.angle += 5; }
};

void check_registration(Report& report) {
    bough::Scene scene;
    register_types(scene.registry());

    const auto door = scene.registry().find("door");
    const auto open = scene.registry().find("open");
    report.expect("the type that is registered as door", door ? door->type : "nothing", "Door");
    report.expect("the system that is registered as open", open ? open->type : "nothing", "Open");
}

void check_command(Report& report) {
    const std::string nudge = text("nudge", report.pick(1, 2, 999));
    const std::string room = text("R-", report.pick(2, 3, 499));
    const std::string no_room = text("R-", report.pick(9, 500, 999));
    bough::Scene scene;
    scene.registry().add_system<Nudge>(nudge);
    const auto front = scene.root().create_child("room").add<Door>();
    const auto back = scene.root().create_child("room").add<Door>();
    back.node().set_id(room);

    report.expect(text(nudge, ' ', room, " returns true"), run_command(scene, nudge, room), true);
    report.expect("it turns that room's door by 5 degrees", back->angle, 5);
    report.expect("it leaves the other room of that name alone", front->angle, 0);
    report.expect(text(nudge, ' ', no_room, " returns false"), run_command(scene, nudge, no_room), false);
}

std::vector<Part> parts() {
    return {{"register_types", 1, check_registration}, {"run_command", 2, check_command}};
}

}  // namespace checking
