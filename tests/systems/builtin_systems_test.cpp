#include "support/both_paths.hpp"
#include "support/matrices.hpp"

#include <memory>
#include <numbers>

namespace {

using namespace bough;
using namespace support;
using glm::vec3;

class Builtin : public BothPaths {
protected:
    Node ship = root.create_child("ship");
    Node crate = ship.create_child("crate");
    std::shared_ptr<const Geometry> cube = make_cuboid(vec3{2});
};
RUN_ON_BOTH_PATHS(Builtin);

TEST(RigidBody, HasADefaultMassAndDrag) {
    const RigidBody body;

    EXPECT_EQ(body.mass, 100);
    EXPECT_EQ(body.drag, 5);
}

TEST(Gravity, WorksOnABodyThatIsInNoScene) {
    RigidBody body;
    GravitySystem gravity;

    body.accept(gravity);

    EXPECT_EQ(body.mass, 0);
}

TEST_P(Builtin, GravityZeroesMassAndLeavesDrag) {
    const auto body = crate.add<RigidBody>(80.0F, 2.0F);

    traverse(root, GravitySystem{});

    EXPECT_EQ(body->mass, 0);
    EXPECT_EQ(body->drag, 2);
}

TEST_P(Builtin, GravitySparesBodiesAboveItsStart) {
    const auto body = ship.add<RigidBody>();

    traverse(crate, GravitySystem{});

    EXPECT_EQ(body->mass, 100);
}

TEST_P(Builtin, MovementAddsVelocityTimesTheStepInTheParentsSpace) {
    const auto transform = crate.add<Transform>(vec3{1, 0, 0}, turn(1, {0, 1, 0}), vec3{3});
    crate.add<Velocity>(vec3{2, 4, 0});

    traverse(root, MovementSystem{}, {.dt = 0.5F});

    EXPECT_EQ(transform->translation, vec3(2, 2, 0));
}

TEST_P(Builtin, MovementSkipsANodeWithoutATransform) {
    ship.add<Transform>();
    crate.add<Velocity>(vec3{1});

    traverse(root, MovementSystem{}, {.dt = 1});

    EXPECT_FALSE(crate.has<Transform>());
    EXPECT_EQ(ship.get<Transform>()->translation, vec3{0});
}

TEST_P(Builtin, MovementReachesTheWorldTransform) {
    crate.add<Transform>();
    crate.add<Velocity>(vec3{1});
    traverse(root, TransformSystem{});

    traverse(root, MovementSystem{}, {.dt = 1});
    traverse(root, TransformSystem{});

    EXPECT_EQ(crate.get<WorldTransform>()->position(), vec3{1});
}

TEST_P(Builtin, BoundsEncloseTheSubtreeInWorldSpace) {
    ship.add<Transform>(vec3{10, 0, 0});
    ship.add<Mesh>(cube);
    crate.add<Mesh>(cube);
    crate.add<Transform>(vec3{0, 5, 0});

    traverse(root, BoundsSystem{});

    EXPECT_EQ(crate.get<Bounds>()->min, vec3(9, 4, -1));
    EXPECT_EQ(ship.get<Bounds>()->min, vec3(9, -1, -1));
    EXPECT_EQ(ship.get<Bounds>()->max, vec3(11, 6, 1));
}

TEST_P(Builtin, BoundsGoAroundTheCornersOfATurnedAndMirroredBox) {
    crate.add<Transform>(vec3{0}, turn(std::numbers::pi_v<float> / 4, {0, 0, 1}), vec3{-1, 1, 1});
    crate.add<Mesh>(cube);

    traverse(root, BoundsSystem{});

    EXPECT_NEAR(crate.get<Bounds>()->max.x, std::numbers::sqrt2, 1e-5);
    EXPECT_NEAR(crate.get<Bounds>()->min.y, -std::numbers::sqrt2, 1e-5);
}

TEST_P(Builtin, BoundsTrustADeclaredBox) {
    const Primitive compressed{.declared_box = Box{vec3{-3}, vec3{4}}};
    crate.add<Mesh>(std::make_shared<const Geometry>(Geometry{.primitives = {compressed}}));

    traverse(root, BoundsSystem{});

    EXPECT_EQ(crate.get<Bounds>()->max, vec3{4});
}

TEST_P(Builtin, BoundsIgnoreAMeshWithNothingInIt) {
    ship.add<Mesh>();
    crate.add<Mesh>(std::make_shared<const Geometry>(Geometry{.primitives = {Primitive{}}}));

    traverse(root, BoundsSystem{});

    EXPECT_FALSE(ship.has<Bounds>());
}

TEST_P(Builtin, BoundsGoWhenTheLastMeshDoes) {
    crate.add<Mesh>(cube);
    traverse(root, BoundsSystem{});

    crate.destroy();
    traverse(root, BoundsSystem{});

    EXPECT_FALSE(ship.has<Bounds>());
}

TEST_P(Builtin, BoundsFromASubtreeCountTheTransformsAboveIt) {
    ship.add<Transform>(vec3{10, 0, 0});
    crate.add<Mesh>(cube);

    traverse(crate, BoundsSystem{}, {.order = Order::breadth});

    EXPECT_EQ(crate.get<Bounds>()->max, vec3(11, 1, 1));
    EXPECT_FALSE(ship.has<Bounds>());
}

}  // namespace
