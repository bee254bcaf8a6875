// Run-time types and relations in the scene file.
#include "support/errors.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

std::string file_with(const std::string& types, const std::string& nodes = "") {
    return R"({"bough": 1, "types": {)" + types + R"(}, "nodes": [)" + nodes + "]}";
}

const std::string cat_and_mouse = file_with(
    R"("Chases": "relation", "Knows": "symmetric relation", "Pet": {"toy": "node", "coat": {"hue": "vec3"}})",
    R"({"name": "cat", "relations": {"Chases": ["mouse", "/"], "Knows": ["dog"]}, "components": {"Pet": {"toy": "mouse"}}},
                                               {"name": "mouse", "relations": {"Knows": ["dog", "cat"]}}, {"name": "dog"})");

TEST(Declarations, AreSavedWithTheSceneToTheSameBytesAgain) {
    const Scene scene;
    const Scene again;
    load_text(cat_and_mouse, scene.root());
    relate(scene.root(), "Chases", scene.at("/dog"));

    load_text(saved(scene.root()), again.root());

    EXPECT_EQ(saved(again.root()), saved(scene.root()));
    EXPECT_THAT(targets(again.at("/cat"), "Chases"), testing::ElementsAre(again.at("/mouse"), again.root()));
    EXPECT_TRUE(related(again.root(), "Chases", again.at("/dog")));
}

TEST(Declarations, InAFileLoadedTwiceEachCatChasesItsOwnMouse) {
    const Scene scene;
    load_text(cat_and_mouse, scene.root());
    load_text(cat_and_mouse, scene.root());

    EXPECT_EQ(targets(scene.at("/cat[1]"), "Chases").front(), scene.at("/mouse[1]"));
    EXPECT_EQ(get_component(scene.at("/cat[1]"), "Pet").get<Node>("toy"), scene.at("/mouse[1]"));
    EXPECT_THAT(error_from([&] { saved(scene.at("/cat")); }), HasSubstr("outside what is being saved"));
}

TEST(Declarations, OfACompiledTypesFieldsMeanThatTypeAndOfOthersTakeItsName) {
    const Scene scene;
    std::string warning;

    load_text(file_with(R"("RigidBody": {"drag": "f32", "mass": "f32"}, "Velocity": {"knots": "i32"})",
                        R"({"name": "a", "components": {"RigidBody": {}, "Velocity": {"knots": 3}}})"),
              scene.root(), {.on_warning = [&](const std::string& message) { warning = message; }});

    EXPECT_TRUE(scene.at("/a").has<RigidBody>());
    EXPECT_EQ(get_component(scene.at("/a"), "Velocity").get<int>("knots"), 3);
    EXPECT_THAT(warning, HasSubstr("Velocity"));
    EXPECT_THAT(error_from([&] { load_text(file_with(R"("RigidBody": {})"), scene.root()); }),
                HasSubstr("already uses a different RigidBody"));
}

TEST(Declarations, OfAFileThatFailsAreForgotten) {
    const Scene scene;

    EXPECT_THROW(
        load_text(
            file_with(
                R"("T": {"a": "i32"}, "R": "exclusive relation")",
                R"({"name": "a", "components": {"T": {}}, "relations": {"R": "a"}}, {"components": {"X": {}}})"),
            scene.root()),
        Error);

    EXPECT_EQ(saved(scene.root()), saved(Scene{}.root()));
    EXPECT_NO_THROW(load_text(
        file_with(R"("T": "relation", "R": "relation")", R"({"name": "a", "relations": {"R": "a"}})"),
        scene.root()));
}

TEST(Declarations, FaultsAreNamed) {
    EXPECT_THAT(load_error(file_with(R"("T": {"a": "f23"})")),
                HasSubstr(R"(types.T.a: unknown field type "f23")"));
    EXPECT_THAT(load_error(file_with(R"("T": "relaton")")), HasSubstr(R"("relation")"));
    EXPECT_THAT(load_error(file_with(R"("ChildOf": "relation")")), HasSubstr("hierarchy"));
    EXPECT_THAT(load_error(file_with(R"("T": {"a.b": "i32"})")), HasSubstr("separates"));
    EXPECT_THAT(load_error(file_with(R"("Likes": "relation")", R"({"relations": {"Like": []}})")),
                HasSubstr(R"(did you mean "Likes"?)"));
    EXPECT_THAT(load_error(file_with(R"("R": "exclusive relation")",
                                     R"({"name": "a", "relations": {"R": ["a", "b"]}}, {"name": "b"})")),
                HasSubstr("only one target"));
}

}  // namespace
