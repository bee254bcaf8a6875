#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/matrices.hpp"
#include "support/probes.hpp"

#include <limits>

namespace {

using namespace bough;
using namespace support;
using glm::vec3;

struct Lift : Visitor<Lift, Transform> {
    void apply(Transform& transform) const { transform.translation.y += 1; }
};

struct LiftThroughBase : Visitor<LiftThroughBase, Component> {
    void apply(Component& component) const {
        if (auto* transform = dynamic_cast<Transform*>(&component)) transform->translation.y += 1;
    }
};

struct Reader : Visitor<Reader, const Transform> {
    void apply(const Transform& /*transform*/) const {}
};

const Transform tilted{vec3{1, 2, 3}, turn(0.7F, {1, 2, 3}), vec3{2, 3, 0.5F}};
const Transform turned{vec3{-4, 0, 1}, turn(1.1F, {0, 1, 1})};

glm::mat4 sheared() {
    glm::mat4 matrix = matrix_of(turned);
    matrix[1] += 0.5F * matrix[0];
    return matrix;
}

/// The tree is arm(joint(hand(finger))) and shelf; all but joint have a Transform, already propagated.
class Transforms : public BothPaths {
protected:
    Transforms() { traverse(root, system); }

    testing::AssertionResult catches_up() {
        traverse(root, system);
        return is_propagated(scene);
    }

    Node arm = root.create_child("arm").add(tilted).node();
    Node joint = arm.create_child("joint");
    Node hand = joint.create_child("hand").add(turned).node();
    Node finger = hand.create_child("finger").add<Transform>(vec3{0, 1, 0}).node();
    Node shelf = root.create_child("shelf").add(turned).node();
    TransformSystem system;
};
RUN_ON_BOTH_PATHS(Transforms);

TEST_P(Transforms, WorldIsParentTimesTranslationRotationScale) {
    EXPECT_TRUE(is_near(world_matrix(hand), matrix_of(tilted) * matrix_of(turned)));
}

TEST_P(Transforms, ANodeWithoutOnePassesItsParentsOn) { EXPECT_EQ(world_matrix(joint), world_matrix(arm)); }

TEST_P(Transforms, TheSystemAgreesWithWorldMatrixBitForBit) { EXPECT_TRUE(is_propagated(scene)); }

TEST_P(Transforms, WorldMatrixIsFreshBeforeTheSystemRunsAndHidesNoChangeFromIt) {
    *arm.get<Transform>() = turned;

    EXPECT_TRUE(is_near(world_matrix(hand), matrix_of(turned) * matrix_of(turned)));
    EXPECT_FALSE(is_propagated(scene));
    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAWriteByAVisitor) {
    traverse(hand, Lift{});

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAWriteThroughABaseHandler) {
    traverse(hand, LiftThroughBase{});

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAWriteByNodeAccept) {
    Lift lift;
    arm.accept(lift);

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAWriteByEachThatEndedInAnException) {
    const auto write_and_fail = [](Transform& transform) {
        transform.scale *= 2;
        throw Error("failed");
    };

    EXPECT_EQ(error_from([&] { scene.each<Transform>(write_and_fail); }), "failed");
    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAReplacedTransform) {
    arm.add(turned);

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAnAncestorGainOne) {
    joint.add(turned);

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesTheRootGainOne) {
    root.add(turned);

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAnAncestorLoseOne) {
    arm.remove<Transform>();

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAMoveOfANodeWithoutOne) {
    joint.set_parent(shelf);

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesANewNodeInAReusedSlot) {
    finger.destroy();
    shelf.create_child().add(tilted);

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemSeesAShearComeAndGo) {
    arm.add<Shear>(glm::mat3{sheared()});
    EXPECT_TRUE(catches_up());

    arm.remove<Shear>();
    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemRestoresAWorldTransformThatWasTamperedWith) {
    hand.remove<WorldTransform>();
    shelf.add<WorldTransform>();
    joint.add<WorldTransform>();

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, ARunFromASubtreeUsesItsAncestorsAndHidesNoChangeFromTheNext) {
    arm.add(turned);

    traverse(hand, system);

    EXPECT_EQ(finger.get<const WorldTransform>()->matrix(), world_matrix(finger));
    EXPECT_NE(arm.get<const WorldTransform>()->matrix(), world_matrix(arm));
    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, ARunInsideATraversalHidesNoWaitingEditFromTheNext) {
    root.add<Count>();

    during_traversal(root, [&] {
        joint.add(turned);
        finger.set_parent(shelf);
        traverse(root, system);
    });

    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, TheSystemPutsParentsFirstWhateverOrderIsAskedFor) {
    arm.add(turned);

    traverse(root, system, {.order = Order::post});

    EXPECT_TRUE(is_propagated(scene));
}

TEST_P(Transforms, OnlyMutableAccessMarksAChange) {
    ChangeReader changes{scene};
    changes.watch_writes<Transform>();
    changes.mark_read();

    EXPECT_EQ(arm.get<const Transform>()->scale, tilted.scale);
    traverse(root, Reader{});
    scene.each<const Transform>([](const Transform&) {});
    world_matrix(finger);
    EXPECT_EQ(changes.read().written.size(), 0U);

    EXPECT_EQ(arm.get<Transform>()->scale, tilted.scale);
    EXPECT_EQ(changes.read().written.size(), 1U);
}

TEST_P(Transforms, ReparentInPlaceKeepsTheWorldMatrixBelowThroughAShear) {
    const glm::mat4 before = world_matrix(finger);

    reparent_in_place(hand, shelf);

    EXPECT_EQ(hand.parent(), shelf);
    EXPECT_TRUE(hand.has<Shear>());
    EXPECT_TRUE(is_near(world_matrix(finger), before));
    EXPECT_TRUE(catches_up());
}

TEST_P(Transforms, ReparentInPlaceDropsAShearThatIsNoLongerNeeded) {
    reparent_in_place(hand, shelf);
    reparent_in_place(hand, joint);

    EXPECT_FALSE(hand.has<Shear>());
    EXPECT_TRUE(is_near(matrix_of(*hand.get<Transform>()), matrix_of(turned)));
}

TEST_P(Transforms, ReparentInPlaceAddsATransformIfNeedBe) {
    reparent_in_place(joint, root);

    EXPECT_TRUE(is_near(matrix_of(*joint.get<Transform>()), matrix_of(tilted)));
}

TEST_P(Transforms, ReparentInPlaceCopesWithAMirroredOrTinyParent) {
    const glm::mat4 before = world_matrix(hand);
    shelf.add<Transform>(vec3{0}, turned.rotation, vec3{-1e-6F, 1e-6F, 1e-6F});

    reparent_in_place(hand, shelf);

    EXPECT_TRUE(is_near(world_matrix(hand), before));
}

TEST_P(Transforms, ReparentInPlaceRefusesASingularParentAndChangesNothing) {
    shelf.get<Transform>()->scale.y = 0;

    EXPECT_EQ(error_from([&] { reparent_in_place(joint, shelf); }),
              R"(cannot move "/arm/joint" under "/shelf" in place: )"
              "the new parent's world matrix is singular, as with a scale of zero");
    EXPECT_EQ(joint.parent(), arm);
    EXPECT_FALSE(joint.has<Transform>());
}

TEST_P(Transforms, ReparentInPlaceRefusesACycleAndChangesNothing) {
    EXPECT_EQ(
        error_from([&] { reparent_in_place(arm, joint); }),
        R"(cannot move "/arm" under "/arm/joint": that would make a cycle; move "/arm/joint" out first)");
    EXPECT_EQ(arm.get<Transform>()->translation, tilted.translation);
}

TEST_P(Transforms, ReparentInPlaceWaitsAndKeepsTheMatrixOfItsTurn) {
    root.add<Count>();
    glm::mat4 at_the_end{1};

    during_traversal(root, [&] {
        reparent_in_place(hand, shelf);
        EXPECT_EQ(hand.parent(), joint);
        arm.get<Transform>()->translation.x += 5;
        at_the_end = world_matrix(hand);
    });

    EXPECT_EQ(hand.parent(), shelf);
    EXPECT_TRUE(is_near(world_matrix(hand), at_the_end));
}

/// Whether a node given this local matrix ends up with it, and has a Shear only if `needs_shear`.
testing::AssertionResult holds(const glm::mat4& matrix, bool needs_shear) {
    const Scene scene;
    set_local_matrix(scene.root(), matrix);
    if (scene.root().has<Shear>() != needs_shear)
        return testing::AssertionFailure() << "wrong about the Shear";
    return is_near(world_matrix(scene.root()), matrix);
}

TEST(SetLocalMatrix, NeedsNoShearForAnOrdinaryMatrix) { EXPECT_TRUE(holds(matrix_of(tilted), false)); }

TEST(SetLocalMatrix, HoldsAShear) { EXPECT_TRUE(holds(sheared(), true)); }

TEST(SetLocalMatrix, HoldsEveryMirrorAndZeroScale) {
    for (const float x : {-2.0F, 0.0F, 2.0F}) {
        for (const float y : {-3.0F, 0.0F, 3.0F}) {
            for (const float z : {-1.0F, 0.0F, 1.0F}) {
                EXPECT_TRUE(holds(glm::scale(matrix_of(turned), {x, y, z}), false))
                    << x << ", " << y << ", " << z;
            }
        }
    }
}

TEST(SetLocalMatrix, HoldsParallelAxes) {
    glm::mat4 flat = matrix_of(turned);
    flat[1] = 2.0F * flat[0];

    EXPECT_TRUE(holds(flat, true));
}

TEST(SetLocalMatrix, RefusesAProjection) {
    const Scene scene;

    EXPECT_EQ(error_from([&] { set_local_matrix(scene.root(), glm::perspective(1.0F, 1.0F, 1.0F, 9.0F)); }),
              "the matrix is not affine: its last row must be 0, 0, 0, 1, and it is given column by column");
    EXPECT_FALSE(scene.root().has<Transform>());
}

TEST(SetLocalMatrix, RefusesANumberThatIsNotFinite) {
    const Scene scene;
    glm::mat4 matrix{1};
    matrix[3].x = std::numeric_limits<float>::infinity();

    EXPECT_EQ(error_from([&] { set_local_matrix(scene.root(), matrix); }),
              "the matrix holds a number that is not finite");
}

}  // namespace
