// Lesson 3: one component, one system, two hops.
#include <bough/framework/component.hpp>
#include <bough/scenegraph/trace.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <iostream>

// [types]
struct RigidBody : bough::Component {
    float mass = 100;
    float drag = 5;

    void accept(bough::System& system) override {  // Hop one arrives here.
        std::cout << "RigidBody::accept was called\n";
        system.visit(*this);
    }
};

struct GravitySystem : bough::Visitor<GravitySystem, RigidBody> {
    using Visitor::Visitor;  // Takes a name, a type and an ID.

    void apply(RigidBody& body) {  // Hop two arrives here.
        std::cout << name() << " (" << type() << ", " << id() << ") was called\n";
        body.mass = 0;
        std::cout << "the new mass is " << body.mass << '\n';
    }
};
// [types]

BOOST_DESCRIBE_STRUCT(RigidBody, (), (mass, drag))  // Lets a trace see these fields.

int main() {
    // [calls]
    RigidBody body;
    GravitySystem gravity{"gravityUpdate", "GravitySystem", "002"};

    bough::Component& component = body;  // Both real types are now out of the compiler's sight.
    bough::System& system = gravity;
    component.accept(system);
    // [calls]

    std::cout << "\nonce more, with a trace:\n";
    body.mass = 100;
    bough::Trace trace{std::cout};
    trace.accept(component, system);
}
