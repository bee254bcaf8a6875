// Forward kinematics: each joint is placed on the one before, and TransformSystem finds where the
// gripper ends up. BoundsSystem then gives each joint the box around all that hangs from it.
//
//     bough run robot-arm
//     bough run robot-arm --system movement,transform,bounds --frames 60
#include <bough/bough.hpp>

#include "samples.hpp"

namespace {

constexpr float link_length = 1;

/// A joint at the tip of its parent's link, bent about Z, with a link of its own.
bough::Node add_joint(bough::Node parent, const char* name, float degrees, const bough::Mesh& link) {
    const bough::Node joint = parent.create_child(name);
    joint.add<bough::Transform>(glm::vec3{0, link_length, 0},
                                glm::angleAxis(glm::radians(degrees), glm::vec3{0, 0, 1}));

    const bough::Node shape = joint.create_child("link");
    shape.add<bough::Transform>(glm::vec3{0, link_length / 2, 0});
    shape.add(link);
    return joint;
}

void build_arm(bough::Scene& scene) {
    const bough::Node base = scene.root().create_child("base");
    base.add<bough::Transform>();
    base.add<bough::Velocity>(glm::vec3{0.5F, 0, 0});  // It runs on a rail.
    base.add<bough::Mesh>(bough::make_cuboid({0.5F, 2 * link_length, 0.5F}));

    const bough::Mesh link{bough::make_cuboid({0.2F, link_length, 0.2F})};  // Both links share it.
    const bough::Node shoulder = add_joint(base, "shoulder", -30, link);
    const bough::Node elbow = add_joint(shoulder, "elbow", -60, link);
    elbow.create_child("gripper").add<bough::Transform>(glm::vec3{0, link_length, 0});
}

}  // namespace

bough::Sample samples::robot_arm() {
    return {.name = "robot-arm",
            .summary = "a chain of joints, with world matrices and bounds",
            .systems = {"transform", "bounds"},
            .build = build_arm};
}
