// What exercise 1 is given, and how it is checked. Leave this file as it is.
#pragma once

#include "../report.hpp"

#include <string>

struct Component;
struct RigidBody;
struct Light;

/// Remembers which of its overloads was called last.
class Inspector {
public:
    void inspect(const Component& /*it*/) { called_ = "inspect(Component)"; }
    void inspect(const RigidBody& /*it*/) { called_ = "inspect(RigidBody)"; }
    void inspect(const Light& /*it*/) { called_ = "inspect(Light)"; }

    const std::string& called() const { return called_; }

private:
    std::string called_ = "no call";
};

template <class Base, class Body, class Lamp>
int check() {
    const auto overload_for = [](const Base& component) {
        Inspector inspector;
        component.show_to(inspector);
        return inspector.called();
    };
    return Report::run([&](Report& report) {
        report.expect("a RigidBody, through a Component&", overload_for(Body{}), "inspect(RigidBody)");
        report.expect("a Light, through a Component&", overload_for(Lamp{}), "inspect(Light)");
        report.expect("a mere Component", overload_for(Base{}), "inspect(Component)");
    });
}
