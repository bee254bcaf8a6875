// Recordings, and files whose own types are named like those that games use.
#include "support/errors.hpp"
#include "support/files.hpp"

#include <bough/game.hpp>

#include <gmock/gmock.h>

namespace own {

struct Sprite {
    int cell = 0;
};
BOOST_DESCRIBE_STRUCT(Sprite, (), (cell))

struct CameraFollowSystem : bough::FrameSystem<CameraFollowSystem> {};

}  // namespace own

namespace {

using namespace bough;
using support::error_from;
using testing::HasSubstr;

class GameFiles : public testing::Test {
protected:
    GameFiles() { register_builtins(scene.registry()); }

    Node open(const std::string& name, const std::string& text) {
        return load(folder.write(name, text), scene.root(),
                    {.on_warning = [](const std::string& message) { ADD_FAILURE() << message; }})
            .front();
    }

    support::ScratchFolder folder;
    Scene scene;
};

TEST_F(GameFiles, ARecordingComesBackFrameForFrameAndEqualFramesTakeNoRoom) {
    std::vector<Input> frames(5000);
    frames[1].keys.pressed = {"Keypad \"5\""};
    frames[2].mouse.in_world = {0.1F, -1e-30F};
    frames[3].gamepad = {.connected = true, .buttons = {.released = {"a"}}, .left_trigger = 1.0F / 3};

    save_recording(frames, folder.path() / "play.json");

    EXPECT_EQ(load_recording(folder.path() / "play.json"), frames);
    EXPECT_LT(folder.read("play.json").size(), 5000U);
    EXPECT_THAT(error_from([&] { load_recording(folder.path() / "play.json", {.limits = {.nodes = 4999}}); }),
                HasSubstr("more than 4999 frames"));
}

TEST_F(GameFiles, AnotherSceneIsNoRecording) {
    const auto file = folder.write("level.json", R"({"bough": 1, "nodes": [{"name": "cat"}]})");

    EXPECT_THAT(error_from([&] { load_recording(file); }),
                HasSubstr(R"(level.json: it is no recording, since "/cat" has no Input)"));
}

TEST_F(GameFiles, AProgramsOwnSpriteTakesTheNameHoweverItComes) {
    Registry named = scene.registry();
    named.add<own::Sprite>();
    named.add_system<own::CameraFollowSystem>("camera-follow");
    define_component(named, "Text", {{"words", "string"}});
    define_relation(named, "Input");
    scene.root().create_child().add<own::Sprite>(7);
    save(scene.root(), folder.path() / "own.json");

    const Scene other{named};
    EXPECT_EQ(load(folder.path() / "own.json", other.root()).front().get<own::Sprite>()->cell, 7);
    EXPECT_NE(dynamic_cast<own::CameraFollowSystem*>(named.make_system("CameraFollowSystem").get()), nullptr);
}

TEST_F(GameFiles, ASpriteThatIsInUseKeepsItsName) {
    scene.root().add<Sprite>();

    EXPECT_THAT(error_from([&] { scene.registry().add<own::Sprite>(); }), HasSubstr("has that name"));
}

TEST_F(GameFiles, OlderFilesKeepTheirOwnTypesOfThoseNames) {
    const Node declared = open(
        "a.json",
        R"({"bough": 1, "types": {"Input": {"volts": "i32"}}, "nodes": [{"components": {"Input": {"volts": 9}}}]})");
    const Node row = open("b.csv", "name,Sprite.frame,Sprite.path\nhero,idle,hero.png\n");
    const Node model =
        open("c.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"extras": {"Text": "hello"}}]})");

    EXPECT_EQ(field_text(get_component(declared, "Input"), "volts"), "9");
    EXPECT_EQ(field_text(get_component(row, "Sprite"), "frame"), "idle");
    EXPECT_EQ(field_text(get_component(model, "Text"), "value"), "hello");
}

TEST_F(GameFiles, SpritesTextAndPolygonsComeBackFromEveryFormatIntoANewScene) {
    const Node node = scene.root().create_child("sign");
    node.add(Sprite{.image = "a, b.png", .frame = 3});
    node.add(Text{.text = "Zoë\n★"});
    node.add(Collider::polygon({{0, 0}, {1, 0}, {0, 0.1F}}));

    for (const char* name : {"s.json", "s.glb", "s.csv"}) {
        save(scene.root(), folder.path() / name);
        const Scene other;
        const Node copy = load(folder.path() / name, other.root()).front();

        EXPECT_EQ(copy.get<Sprite>()->image, "a, b.png") << name;
        EXPECT_EQ(copy.get<Text>()->text, "Zoë\n★");
        EXPECT_EQ(copy.get<Collider>()->points, node.get<Collider>()->points);
    }
}

TEST_F(GameFiles, AnEnumAndAListAreSetFromText) {
    scene.root().add<Camera>();
    scene.root().add<Collider>();

    set_field_text(get_component(scene.root(), "Camera"), "projection", "orthographic");
    set_field_text(get_component(scene.root(), "Collider"), "points", "[[0, 0], [1, 2]]");

    EXPECT_EQ(scene.resource<Camera>()->projection, Projection::orthographic);
    EXPECT_THAT(scene.resource<Collider>()->points, testing::ElementsAre(glm::vec2{0, 0}, glm::vec2{1, 2}));
}

}  // namespace
