// DynamicsSystem is the gravity of physics. GravitySystem takes all mass away, and so freezes the scene.
//
//     bough run falling --frames 120
//     bough run falling --frames 120 --system gravity,dynamics,movement
#include <bough/bough.hpp>

#include "samples.hpp"

namespace {

bough::Node drop(bough::Scene& scene, const char* name, float x, bough::RigidBody body) {
    const bough::Node node = scene.root().create_child(name);
    node.add<bough::Transform>(glm::vec3{x, 100, 0});
    node.add<bough::Velocity>();
    node.add(std::move(body));
    return node;
}

void build_fall(bough::Scene& scene) {
    drop(scene, "anvil", -4, {50, 0});         // No drag: 9.81 m/s faster each second.
    drop(scene, "parachutist", 0, {80, 160});  // Levels off at mass * 9.81 / drag.
    drop(scene, "rocket", 4, {10, 1}).add<bough::Force>(glm::vec3{0, 150, 0});
}

}  // namespace

bough::Sample samples::falling() {
    return {.name = "falling",
            .summary = "an anvil, a parachutist and a rocket; try --frames 120",
            .systems = {"dynamics", "movement"},
            .build = build_fall};
}
