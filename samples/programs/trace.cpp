// Watching your own types take the two hops.
#include <bough/bough.hpp>

#include <iostream>

struct Light : bough::Visitable<Light> {
    int watts = 60;
};
BOOST_DESCRIBE_STRUCT(Light, (), (watts))

struct Torch : bough::Visitable<Torch, Light> {};

struct Dim : bough::Visitor<Dim, Light> {
    void apply(Light& light) { light.watts /= 2; }
};

int main() {
    bough::Scene scene;
    const bough::Node guard = scene.root().create_child("guard");
    guard.add<Torch>();
    guard.add<bough::RigidBody>();
    Dim dim;

    // [trace]
    bough::Trace trace{std::cout};  // Without an argument, it keeps the steps in trace.steps().
    bough::traverse(scene.root(), dim, {.trace = &trace});

    std::cout << '\n' << bough::DispatchMatrix{scene.registry(), {&dim}};
    // [trace]
}
