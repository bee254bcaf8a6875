// Morph targets, instances, visibility and clips, as they are read and as they come back.
#include "support/gltf_scene.hpp"

namespace {

using namespace bough;
using support::bytes;

class GltfPosing : public support::GltfScene {
protected:
    /// Its top node has a clip that swells it and one that walks it, and its arm one that waves by so much.
    Node open_slime(float wave = 4, const LoadOptions& options = {}) {
        const auto clip = [&](const std::string& name, const std::string& target, const std::string& values) {
            return R"({"name": ")" + name + R"(", "channels": [{"sampler": 0, "target": {)" + target +
                   R"(}}], "samplers": [{"input": )" + floats("SCALAR", {0, 1}) + R"(, "output": )" + values +
                   "}]}";
        };
        std::string clips =
            clip("wave", R"("node": 1, "path": "translation")", floats("VEC3", {0, 0, 0, 0, wave, 0}));
        clips += ", " + clip("swell", R"("node": 0, "path": "scale")", floats("VEC3", {1, 1, 1, 3, 3, 3}));
        clips +=
            ", " + clip("walk", R"("node": 0, "path": "translation")", floats("VEC3", {8, 0, 0, 8, 0, 0}));
        clips +=
            ", " + clip("jump", R"("node": 0, "path": "translation")", floats("VEC3", {0, 8, 0, 0, 8, 0}));
        return open(R"("nodes": [{"name": "slime", "children": [1]}, {"name": "arm"}], "animations": [)" +
                        clips + "]",
                    options);
    }

    void advance(float dt) const { traverse(scene.root(), AnimationSystem{}, {.dt = dt}); }
    static glm::vec3 place_of(Node node) { return node.get<Transform>()->translation; }
};

TEST_F(GltfPosing, FiveMorphTargetsAreAnimatedAndPicked) {
    const std::string still = R"({"POSITION": )" + floats("VEC3", {0, 0, 0, 0, 0, 0, 0, 0, 0}) + "}, ";
    const std::string targets = still + still + still + still + R"({"POSITION": )" +
                                floats("VEC3", {0, 0, 0, 0, 0, 0, 0, 4, 0}) + "}";
    const std::string times = floats("SCALAR", {0, 1});
    const Node sail =
        open(triangle("", R"(, "targets": [)" + targets + "]") +
             R"(, "nodes": [{"name": "sail", "mesh": 0, "weights": [0, 0, 0, 0, 0.25]}],
        "animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}], "samplers": [{"input": )" +
             times + R"(, "output": )" + floats("SCALAR", {0, 0, 0, 0, 0, 1, 1, 1, 1, 1}) + "}]}]");
    EXPECT_EQ(exported().at_pointer("/nodes/0/extras/bough/components"), boost::json::object{});
    const Scene again = reloaded();

    for (const Node node : {sail, again.at("/sail")}) {
        EXPECT_EQ(bounds_of(node).max.y, 2);
        traverse(node, AnimationSystem{}, {.dt = 0.5F});
        EXPECT_EQ(bounds_of(node).max.y, 3);
        EXPECT_TRUE(pick(node, {{0.1F, 2.5F, 1}}));
    }
}

TEST_F(GltfPosing, AFifthJointCounts) {
    const std::string joints = R"("componentType": 5121, "type": "VEC4", "count": 3)";
    std::string attributes = R"(, "JOINTS_0": )" + accessor(joints, std::string(12, '\0'));
    attributes += R"(, "WEIGHTS_0": )" + floats("VEC4", {0.75F, 0, 0, 0, 0.75F, 0, 0, 0, 0.75F, 0, 0, 0});
    attributes += R"(, "JOINTS_1": )" + accessor(joints, std::string(12, '\1'));
    attributes += R"(, "WEIGHTS_1": )" + floats("VEC4", {0.25F, 0, 0, 0, 0.25F, 0, 0, 0, 0.25F, 0, 0, 0});

    const Node cloak = open(
        triangle(attributes) +
        R"(, "skins": [{"joints": [1, 2]}], "nodes": [{"name": "cloak", "mesh": 0, "skin": 0}, {}, {"translation": [8, 0, 0]}])");

    EXPECT_EQ(bounds_of(cloak).min.x, 2);
    EXPECT_EQ(bounds_of(reloaded().at("/cloak")).min.x, 2);
}

TEST_F(GltfPosing, InstancesAreMeasuredAndPickedWhereTheyAre) {
    const std::string places = floats("VEC3", {10, 0, 0, 20, 0, 5});
    const Node fence = open(
        triangle() +
        R"(, "nodes": [{"name": "fence", "mesh": 0, "translation": [0, 1, 0], "extensions": {"EXT_mesh_gpu_instancing":
        {"attributes": {"TRANSLATION": )" +
        places + R"(, "SCALE": )" + floats("VEC3", {1, 1, 1, 3, 1, 1}) + "}}}}]");
    const Scene again = reloaded();

    for (const Node node : {fence, again.at("/fence")}) {
        EXPECT_EQ(bounds_of(node).min, glm::vec3(10, 1, 0));
        EXPECT_EQ(bounds_of(node).max, glm::vec3(23, 2, 5));
        EXPECT_EQ(pick(node, {{22, 1.1F, 9}}).value_or(PickHit{}).instance, 1U);
        EXPECT_FALSE(pick(node, {{0.1F, 1.1F, 9}}));
    }
}

TEST_F(GltfPosing, AHiddenSubtreeIsNotMeasuredCulledOrPickedUntilItIsShown) {
    const Node ghost = open(
        triangle() +
        R"(, "nodes": [{"children": [1], "extensions": {"KHR_node_visibility": {"visible": false}}}, {"mesh": 0}])");
    for (const bool is_visible : {false, true}) {
        CullSystem cull;
        traverse(ghost, BoundsSystem{});
        traverse(ghost, cull);

        EXPECT_EQ(ghost.has<Bounds>(), is_visible);
        EXPECT_EQ(cull.draw_list.size(), is_visible ? 1U : 0U);
        EXPECT_EQ(pick(ghost.first_child(), {{0.1F, 0.1F, 1}}).has_value(), is_visible);
        ghost.get<NodeVisibility>()->visible = true;
    }
}

TEST_F(GltfPosing, AClipChangesOnlyWhatItHasTracksForAndPutsBackWhatTheLastOneMoved) {
    const Node slime = open_slime();
    slime.get<Transform>()->translation.x = 5;

    play(slime, "swell");
    advance(0.5F);
    EXPECT_EQ(place_of(slime).x, 5);
    EXPECT_EQ(slime.get<Transform>()->scale.x, 2);

    play(slime, "wave");
    advance(0.5F);
    EXPECT_EQ(place_of(slime).x, 5);
    EXPECT_EQ(slime.get<Transform>()->scale.x, 1);
}

TEST_F(GltfPosing, APartKeepsItsOwnClipsUnderAnotherModel) {
    const Node host = open_slime(4);
    const Node part = clone(open_slime(100).find("arm"), host);

    advance(0.5F);
    EXPECT_EQ(place_of(part).y, 0);

    play(part, "wave", {.speed = 0.5F});
    advance(0.5F);
    EXPECT_EQ(place_of(part).y, 25);
    EXPECT_EQ(place_of(host.find("arm")).y, 4);
}

TEST_F(GltfPosing, ClipsCrossFadeAlsoAcrossASave) {
    const Node slime = open_slime();
    play(slime, "walk");
    advance(0);

    play(slime, "jump", {.fade = 2});
    advance(0.5F);
    EXPECT_EQ(place_of(slime), glm::vec3(6, 2, 0));

    scene = reloaded();
    advance(1);
    EXPECT_EQ(place_of(scene.at("/slime")), glm::vec3(2, 6, 0));
    advance(1);
    EXPECT_EQ(place_of(scene.at("/slime")), glm::vec3(0, 8, 0));
    EXPECT_TRUE(scene.at("/slime").get<Animator>()->others.empty());
}

TEST_F(GltfPosing, ClipsPlayAlongsideEachOtherAndStopOneByOne) {
    const Node slime = open_slime();
    play(slime, "walk");
    play(slime, "swell", {.weight = 0.5F, .alongside = true});
    advance(1);
    EXPECT_EQ(place_of(slime).x, 8);
    EXPECT_EQ(slime.get<Transform>()->scale.x, 2);

    stop_clip(slime, "walk");
    advance(1);

    EXPECT_EQ(place_of(slime).x, 0);
    EXPECT_EQ(slime.get<Transform>()->scale.x, 2);
    EXPECT_THROW(play(slime, "walk", {.fade = -1}), Error);
}

TEST_F(GltfPosing, AsOneNodeAModelHasAPlaceThatNoClipMoves) {
    const Node model = open_slime(4, {.as_one_node = true});
    model.get<Transform>()->translation.z = 3;

    play(model, "walk");
    advance(0);

    EXPECT_EQ(glm::vec3{world_matrix(model.find("slime"))[3]}, glm::vec3(8, 0, 3));
    EXPECT_EQ(open(R"("nodes": [{}, {}])", {.as_one_node = true}).children().size(), 2U);
}

}  // namespace
