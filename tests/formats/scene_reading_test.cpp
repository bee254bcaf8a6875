#include "support/files.hpp"
#include "support/small_stack.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::load_error;
using support::load_text;
using support::paths;
using testing::HasSubstr;

std::string file_of(const std::string& nodes) { return R"({"bough": 1, "nodes": [)" + nodes + "]}"; }

std::string nested(int depth) {
    std::string nodes;
    for (int i = 0; i < depth; ++i) nodes += R"({"children": [)";
    for (int i = 0; i < depth; ++i) nodes += "]}";
    return file_of(nodes);
}

TEST(SceneReading, MissingFieldsTakeTheirDefaults) {
    const Scene scene;

    load_text(file_of(R"({"name": "box", "components": {"RigidBody": {"drag": 2}}})"), scene.root());

    EXPECT_EQ(scene.at("/box").get<RigidBody>()->mass, 100);
    EXPECT_EQ(scene.at("/box").get<RigidBody>()->drag, 2);
}

TEST(SceneReading, ParentsMayComeLaterAndSiblingsKeepTheOrderOfTheFile) {
    const Scene scene;

    load_text(file_of(R"({"name": "nut", "parent": "/cart/wheel[1]"}, {"name": "wheel", "parent": "/cart"},
                         {"name": "wheel", "parent": "c"}, {"id": "c", "name": "cart", "children": [{"name": "seat"}]},
                         {"name": "cushion", "parent": "seat"})"),
              scene.root());

    EXPECT_EQ(paths(scene),
              "/cart /cart/wheel /cart/wheel[1] /cart/wheel[1]/nut /cart/seat /cart/seat/cushion ");
}

TEST(SceneReading, AnIdWinsOverAName) {
    const Scene scene;

    load_text(file_of(R"({"name": "x"}, {"name": "y", "id": "x"}, {"name": "z", "parent": "x"})"),
              scene.root());

    EXPECT_EQ(paths(scene), "/x /y /y/z ");
}

TEST(SceneReading, TakesTextAsEditorsSaveIt) {
    const std::string typed =
        "{\"bough\": 1, // typed\r\n/* by hand */ \"nodes\": [{\"name\": \"\\u00e9t\\u00e9\",},],}\r\n// end";
    std::string utf16 = "\xff\xfe";
    for (const char letter : typed) utf16 += {letter, '\0'};

    for (const std::string& text : {"\xef\xbb\xbf" + typed, utf16, utf16.substr(2)}) {
        const Scene scene;
        load_text(text, scene.root());
        EXPECT_EQ(paths(scene), "/été ");
    }
}

TEST(SceneReading, AutomaticIdsContinueAboveThoseLoaded) {
    const Scene scene;

    load_text(file_of(R"({"name": "a"}, {"name": "b", "id": "#40"})"), scene.root());

    EXPECT_EQ(scene.at("/b").id(), "#40");
    EXPECT_EQ(scene.at("/a").id(), "#41");
    EXPECT_EQ(scene.root().create_child().id(), "#42");
}

TEST(SceneReading, AFailureLeavesTheSceneAsItWasEvenInMidTraversal) {
    const Scene scene;
    scene.root().create_child("old").add<RigidBody>();
    const std::string bad = file_of(R"({"id": "#90"}, {"components": {"RigidBody": {"mass": true}}})");

    scene.each<const RigidBody>([&](const RigidBody&) {
        EXPECT_THROW(load_text(bad, scene.root()), Error);
        EXPECT_EQ(paths(scene), "/old ");
    });

    EXPECT_EQ(scene.root().create_child().id(), "#2");
}

TEST(SceneReading, FiveHundredNestedChildrenFitOnASmallStackAndMoreAreRefused) {
    support::on_small_stack([] {
        EXPECT_EQ(load_error(nested(500)), "no error");
        EXPECT_THAT(load_error(nested(100'000)), HasSubstr(R"(give each node a "parent")"));
    });
}

TEST(SceneReading, AnErrorGivesThePlaceTheNodeAndTheField) {
    const std::string text =
        "{\"bough\": 1, /* \"[\" */ \"nodes\": [\n  {\"name\": \"bö\\\"x\", \"components\": {\"RigidBody\": "
        "{\"mass\": \"heavy\"}}}]}";

    EXPECT_EQ(load_error(text),
              R"(<input>:2:58: node "bö"x": RigidBody.mass: expected a number, found the string "heavy")");
}

TEST(SceneReading, EachMistakeIsNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "the file is empty"},
        {"hello", "no scene file, glTF file or Tiled map"},
        {"{\"bough\": 1,\n\"nodes\" []}", "<input>:2:9: invalid JSON"},
        {R"({"bough": 1, "nodes": [)", "ends too soon"},
        {R"({"bough": 1} {})", "more text after"},
        {R"({"nodes": []})", "version is missing"},
        {R"({"bough": 2, "future": 1})", "format version 2"},
        {R"({"bough": 1, "node": []})", R"(did you mean "nodes"?)"},
        {file_of("{\"name\": \"caf\xe9 noir\"}"), "not valid UTF-8"},
        {file_of("3"), "expected an object, found 3"},
        {file_of(R"({"name": "a", "name": "b"})"), R"("name" is given twice)"},
        {file_of(R"({"id": "a"}, {"id": "a"})"), R"(duplicate id "a")"},
        {file_of(R"({"id": "/a"})"), "is a path"},
        {file_of(R"({"name": "hen", "parent": "egg"}, {"name": "egg", "parent": "hen"})"),
         R"(cycle: node "hen" is under node "egg" is under node "hen")"},
        {file_of(R"({"name": "hen", "parent": "egg", "children": [{"name": "egg"}]})"), "cycle"},
        {file_of(R"({"name": "a", "parent": "/a"})"), "cycle"},
        {file_of(R"({"name": "w"}, {"name": "w"}, {"parent": "w"})"), "ambiguous"},
        {file_of(R"({"name": "kettle"}, {"parent": "ketle"})"), R"(did you mean "kettle"?)"},
        {file_of(R"({"name": "a", "children": [{"parent": "a"}]})"), R"(cannot also have a "parent")"},
        {file_of(R"({"components": {"Rigidbody": {}}})"), R"(did you mean "RigidBody"?)"},
        {file_of(R"({"components": {"RigidBody": {"drog": 1}}})"), R"(did you mean "drag"?)"},
        {file_of(R"({"components": {"RigidBody": {"mass": 1e99}}})"), "out of range for f32"},
        {file_of(R"({"components": {"Transform": {"scale": [1, 2]}}})"),
         "Transform.scale: expected a list of 3 numbers"},
        {file_of(R"({"components": {"Mesh": {"geometry": "cube"}}})"), R"("shared" has no entry "cube")"},
    };

    for (const auto& [text, cause] : mistakes) EXPECT_THAT(load_error(text), HasSubstr(cause)) << text;
}

}  // namespace
