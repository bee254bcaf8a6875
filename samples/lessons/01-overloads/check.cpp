// How exercise 1 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

std::string overload_for(const Component& component) {
    Inspector inspector;
    component.show_to(inspector);
    return inspector.called();
}

void check_body(Report& report) {
    report.expect("a RigidBody, through a Component&", overload_for(RigidBody{}), "inspect(RigidBody)");
    report.expect("a mere Component", overload_for(Component{}), "inspect(Component)");
}

void check_light(Report& report) {
    report.expect("a Light, through a Component&", overload_for(Light{}), "inspect(Light)");
    report.expect("a mere Component", overload_for(Component{}), "inspect(Component)");
}

std::vector<Part> parts() { return {{"RigidBody", 1, check_body}, {"Light", 1, check_light}}; }

}  // namespace checking
