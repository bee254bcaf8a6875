#include "support/both_paths.hpp"
#include "support/errors.hpp"

#include <cmath>
#include <numbers>

namespace {

using namespace bough;

class Dynamics : public support::BothPaths {
protected:
    static Node body_under(Node parent, float mass, float drag) {
        const Node node = parent.create_child("body");
        node.add<RigidBody>(mass, drag);
        node.add<Velocity>();
        node.add<Transform>();
        return node;
    }

    void simulate(float seconds, int steps) {
        for (int step = 0; step < steps; ++step) {
            const Options options{.dt = seconds / static_cast<float>(steps)};
            traverse(root, DynamicsSystem{}, options);
            traverse(root, MovementSystem{}, options);
        }
    }

    static float speed(Node node) { return node.get<Velocity>()->linear.y; }
};
RUN_ON_BOTH_PATHS(Dynamics);

TEST_P(Dynamics, FreeFallFollowsTheClosedFormWhateverTheMass) {
    const Node light = body_under(root, 0.01F, 0);
    const Node heavy = body_under(root, 1000, 0);

    simulate(2, 1000);

    for (const Node node : {light, heavy}) {
        EXPECT_NEAR(speed(node), -9.81 * 2, 1e-3);
        // Moving at each step's final speed overshoots by g t dt / 2.
        EXPECT_NEAR(node.get<Transform>()->translation.y, -9.81 * 2 * 2 / 2 - 9.81 * 2 * 0.002 / 2, 1e-3);
    }
}

TEST_P(Dynamics, DragFollowsTheClosedFormAtAnyStepAndEndsAtTerminalVelocity) {
    for (const int steps : {1, 30, 144}) {
        const Node node = body_under(root, 80, 40);
        const Node feather = body_under(root, 0.001F, 50);

        simulate(1, steps);
        EXPECT_NEAR(speed(node), -80 * 9.81 / 40 * (1 - std::exp(-40.0 / 80)), 1e-4);
        EXPECT_NEAR(speed(feather), -0.001 * 9.81 / 50, 1e-9);
        simulate(60, steps);
        EXPECT_NEAR(speed(node), -80 * 9.81 / 40, 1e-4);
    }
}

TEST_P(Dynamics, AForceActsInWorldSpaceUnderATurnedAndScaledParent) {
    const Node parent = root.create_child();
    parent.add<Transform>(glm::vec3{0}, glm::angleAxis(std::numbers::pi_v<float> / 2, glm::vec3{0, 0, 1}),
                          glm::vec3{2});
    const Node node = body_under(parent, 2, 0);
    node.add<Force>(glm::vec3{6, 0, 0});

    simulate(1, 1);

    EXPECT_NEAR(world_matrix(node)[3].x, 3, 1e-4);
    EXPECT_NEAR(world_matrix(node)[3].y, -9.81, 1e-4);
}

TEST_P(Dynamics, GravitySystemFreezesAFallingBody) {
    const Node node = body_under(root, 5, 1);
    node.add<Force>(glm::vec3{1});
    simulate(1, 10);
    const glm::vec3 reached = node.get<Transform>()->translation;

    traverse(root, GravitySystem{});
    simulate(1, 10);

    EXPECT_LT(reached.y, -1);
    EXPECT_EQ(node.get<Transform>()->translation, reached);
}

TEST_P(Dynamics, ANegativeMassIsAnError) {
    body_under(root, -1, 0);

    EXPECT_EQ(support::error_from([&] { simulate(1, 1); }),
              R"(cannot simulate "/body": RigidBody.mass must be a number, 0 or more)");
}

}  // namespace
