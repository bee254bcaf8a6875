#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/matrices.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::error_from;
using testing::HasSubstr;

/// Along X, from 10 at one second to 30 at three.
Track slide(Interpolation interpolation = Interpolation::linear) {
    return {.interpolation = interpolation, .times = {1, 3}, .values = {{10, 0, 0, 0}, {30, 0, 0, 0}}};
}

TEST(Track, HoldsOutsideItsKeysAndInterpolatesBetweenThem) {
    EXPECT_EQ(slide().value_at(-5).x, 10);
    EXPECT_EQ(slide().value_at(1.5F).x, 15);
    EXPECT_EQ(slide().value_at(99).x, 30);
    EXPECT_EQ(slide(Interpolation::step).value_at(2.99F).x, 10);
    EXPECT_EQ(slide(Interpolation::step).value_at(3).x, 30);
}

TEST(Track, TurnsTheShortWayAtAnEvenPace) {
    const float half = std::sqrt(0.5F);
    const Track turn{
        .target = TrackTarget::rotation, .times = {0, 1}, .values = {{0, 0, 0, 1}, {0, 0, -half, -half}}};

    const glm::vec4 value = turn.value_at(0.25F);

    EXPECT_NEAR(glm::degrees(2 * std::atan(value.z / value.w)), 22.5F, 1e-3F);
}

TEST(Track, ScalesASplinesTangentsByTheIntervalAndSkipsTheOuterOnes) {
    // x = t * t * t, whose slope at 2 is 12.
    const Track cube{
        .interpolation = Interpolation::cubic_spline,
        .times = {0, 2},
        .values = {glm::vec4{99}, glm::vec4{0}, glm::vec4{0}, glm::vec4{12}, glm::vec4{8}, glm::vec4{99}}};
    Track turn = cube;
    turn.target = TrackTarget::rotation;

    EXPECT_FLOAT_EQ(cube.value_at(0.5F).x, 0.125F);
    EXPECT_FLOAT_EQ(cube.value_at(5).x, 8);
    EXPECT_FLOAT_EQ(glm::length(turn.value_at(0.5F)), 1);
}

TEST(MeshPose, MakesWeightsAddUpToOneAndKeepsNormalsSquareToAStretchedSurface) {
    const Scene scene;
    const Node joint = scene.root().create_child().add<Transform>().node();
    joint.get<Transform>()->scale = {2, 1, 1};
    const Node body = scene.root().create_child();
    body.add<Skin>()->joints = {{joint}};
    const Primitive slope{.positions = {{1, 0, 0}},
                          .normals = {glm::normalize(glm::vec3{1, 1, 0})},
                          .influences = {{.weights = {0.5F, 0, 0, 0}}}};

    const MeshPose pose{body};

    EXPECT_EQ(pose.positions(slope)[0], glm::vec3(2, 0, 0));
    EXPECT_NEAR(glm::dot(pose.normals(slope)[0], glm::vec3{2, -1, 0}), 0, 1e-6F);
}

class Animating : public support::BothPaths {
protected:
    /// Clip 0 slides its arm, and clip 1 scales it.
    Node add_model() {
        const Node model = root.create_child("model");
        model.add<Animator>()->clips =
            std::make_shared<const std::vector<Clip>>(std::vector<Clip>{{"slide", 4}, {"grow", 1}});
        Track moving = slide();
        moving.rest = glm::vec4{7};
        const Track growing{.clip = 1, .target = TrackTarget::scale, .times = {0}, .values = {glm::vec4{2}}};
        model.create_child("arm").add<Animation>()->tracks =
            std::make_shared<const std::vector<Track>>(std::vector{moving, growing});
        return model;
    }

    static float x_of(Node model) { return model.find("arm").get<const Transform>()->translation.x; }
    void advance(float dt) { traverse(root, AnimationSystem{}, {.dt = dt}); }
};

TEST_P(Animating, EachModelKeepsItsOwnTimeAndSpeed) {
    const Node slow = add_model();
    const Node fast = clone(slow, root);
    play(fast, "slide", {.speed = 2});

    advance(0.75F);
    advance(0.5F);

    EXPECT_EQ(x_of(slow), 12.5F);
    EXPECT_EQ(x_of(fast), 25);
}

TEST_P(Animating, HoldsAtTheEndUnlessItLoopsEitherWay) {
    const Node once = add_model();
    const Node forward = add_model();
    const Node backward = add_model();
    play(forward, "0", {.loop = true});
    play(backward, "0", {.speed = -1, .loop = true});

    advance(9.5F);

    EXPECT_EQ(x_of(once), 30);
    EXPECT_EQ(x_of(forward), 15);
    EXPECT_EQ(x_of(backward), 25);
}

TEST_P(Animating, APartThatTheNewClipLeavesAloneGoesBackToRest) {
    const Node model = add_model();
    advance(2);

    play(model, "grow");
    advance(0);

    EXPECT_EQ(x_of(model), 7);
    EXPECT_EQ(model.find("arm").get<const Transform>()->scale, glm::vec3{2});
}

TEST_P(Animating, AnAnimatorGovernsOnlyItsOwnSubtree) {
    const Node outer = add_model();
    const Node inner = add_model();
    inner.set_parent(outer);
    inner.move_before(outer.find("arm"));
    inner.get<Animator>()->speed = 0;

    advance(2);

    EXPECT_EQ(x_of(inner), 10);
    EXPECT_EQ(x_of(outer), 20);
}

TEST_P(Animating, StartingBelowTheAnimatorStillPlays) {
    const Node model = add_model();

    traverse(model.find("arm"), AnimationSystem{}, {.order = Order::post, .dt = 2});

    EXPECT_EQ(x_of(model), 20);
}

TEST_P(Animating, GoesOnFromWhereItWasSaved) {
    const Node model = add_model();
    advance(1.5F);
    const Node copy = support::load_text(support::saved(model), root).at(0);

    advance(1);

    EXPECT_EQ(x_of(copy), 25);
}

TEST_P(Animating, SaysWhatIsWrong) {
    const Node model = add_model();

    EXPECT_EQ(error_from([&] { play(model, "slid"); }),
              R"(there is no clip "slid": the clips are 0 "slide", 1 "grow"; did you mean "slide"?)");
    model.find("arm").get<Animation>()->tracks =
        std::make_shared<const std::vector<Track>>(1, slide(Interpolation::cubic_spline));
    EXPECT_EQ(error_from([&] { advance(1); }),
              R"(cannot animate "/model/arm": a track of 2 keys needs 6 values, and has 2)");
    model.get<Animator>()->clip = 2;
    EXPECT_THAT(error_from([&] { advance(1); }), HasSubstr("set to clip 2, and has 2"));
}

TEST_P(Animating, ASkinnedMeshAndItsBoundsFollowTheJointsAndNotTheNode) {
    const Node left = root.create_child("left").add<Transform>(glm::vec3{-4, 0, 0}).node();
    const Node up = root.create_child("up").add<Transform>(glm::vec3{0, 9, 0}).node();
    const Primitive line{.topology = Topology::lines,
                         .positions = {{0, 0, 0}, {0, 0, 1}},
                         .influences = {{}, {{0, 1, 0, 0}, {0.25F, 0.75F, 0, 0}}}};
    const Node body = root.create_child("body").add<Transform>(glm::vec3{100}).node();
    body.add<Mesh>(std::make_shared<const Geometry>(Geometry{"", {line}}));
    body.add<Skin>()->joints = {{left}, {up, support::matrix_of(Transform{{0, -1, 0}})}};

    traverse(root, BoundsSystem{});

    EXPECT_EQ(body.get<const Bounds>()->min, glm::vec3(-4, 0, 0));
    EXPECT_EQ(body.get<const Bounds>()->max, glm::vec3(-1, 6, 1));
    body.get<Skin>()->joints.pop_back();
    EXPECT_EQ(error_from([&] { traverse(root, BoundsSystem{}); }),
              R"(cannot pose the Mesh of "/body": a vertex follows joint 1, and the Skin has 1)");
}

RUN_ON_BOTH_PATHS(Animating);

}  // namespace
