#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/small_stack.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <list>
#include <map>
#include <random>

namespace {

using namespace bough;
using support::error_from;
using support::load_text;
using support::paths;
using support::saved;
using testing::HasSubstr;

enum class Mood : std::uint8_t { calm, cross };
BOOST_DESCRIBE_ENUM(Mood, calm, cross)

struct Crate {
    std::string label;
    std::vector<Crate> inside;
    bool operator==(const Crate&) const = default;
};
BOOST_DESCRIBE_STRUCT(Crate, (), (label, inside))

struct Everything {
    bool flag = false;
    std::int8_t tiny = 0;
    std::uint64_t huge = 0;
    Mood mood = Mood::calm;
    glm::vec2 point{0};
    glm::quat turn{1, 0, 0, 0};
    std::array<int, 2> pair{};
    std::list<double> readings;
    std::optional<float> maybe;
    Crate crate;
    bool operator==(const Everything&) const = default;
};
BOOST_DESCRIBE_STRUCT(Everything, (), (flag, tiny, huge, mood, point, turn, pair, readings, maybe, crate))

struct Lamp : Visitable<Lamp> {
    int watts = 0;
};
BOOST_DESCRIBE_STRUCT(Lamp, (Component), (watts))

struct Spotlight : Visitable<Spotlight, Lamp> {
    float angle = 0;
};
BOOST_DESCRIBE_STRUCT(Spotlight, (), (angle))

struct Candle : Visitable<Candle, Lamp> {};

struct Dimmer : Visitable<Dimmer, Lamp> {
    char level = 0;  // Undescribed, and small enough to sit in Lamp's padding.
};

struct Chase {
    Node prey;
};
BOOST_DESCRIBE_STRUCT(Chase, (), (prey))

struct Flag {};
namespace other {
struct Flag {};
}  // namespace other
struct Secret {
    int value = 0;
};
struct Ledger {
    std::map<int, int>* entries = nullptr;
};
BOOST_DESCRIBE_STRUCT(Ledger, (), (entries))

Scene reloaded(const Scene& scene) {
    Scene copy{scene.registry()};
    load_text(saved(scene.root()), copy.root());
    return copy;
}

TEST(RoundTrip, KeepsEveryKindOfField) {
    const Everything value{
        true,          -128, ~std::uint64_t{0},        Mood::cross, {1, 2}, {0.5F, 0.1F, 0.2F, 0.3F}, {3, -4},
        {0.1, 1e-320}, 2.5F, {"a\n\"b\"", {{"é", {}}}}};
    const Scene scene;
    scene.root().create_child("x").add(value);

    const Scene copy = reloaded(scene);

    EXPECT_TRUE(*copy.at("/x").get<Everything>() == value);
    EXPECT_THAT(saved(scene.root()),
                HasSubstr(R"("mood": "cross", "point": [1, 2], "turn": [0.1, 0.2, 0.3, 0.5])"));
}

TEST(RoundTrip, KeepsInheritedFieldsAndFlags) {
    const Scene scene;
    const Node stage = scene.root().create_child("stage");
    stage.add<Spotlight>()->watts = 500;
    stage.add<Candle>()->watts = 1;
    stage.add<Flag>();

    const Scene copy = reloaded(scene);

    EXPECT_EQ(copy.at("/stage").get<Spotlight>()->watts, 500);
    EXPECT_EQ(copy.at("/stage").get<Candle>()->watts, 1);
    EXPECT_TRUE(copy.at("/stage").has<Flag>());
}

TEST(RoundTrip, KeepsEveryBitOfRandomNumbersAndThoseThatAreNotFinite) {
    std::mt19937_64 random{1};
    Everything value;
    value.readings = {HUGE_VAL, -HUGE_VAL, -0.0, std::nan("")};
    while (value.readings.size() < 10'000) {
        if (const auto number = std::bit_cast<double>(random()); !std::isnan(number))
            value.readings.push_back(number);
    }
    const Scene scene;
    scene.root().add(value);

    const Scene copy = reloaded(scene);

    const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number); };
    EXPECT_TRUE(std::ranges::equal(copy.root().get<Everything>()->readings, value.readings, {}, bits, bits));
}

TEST(RoundTrip, GivesTheSameBytes) {
    const Scene scene;
    scene.root().add<Transform>(glm::vec3{1, 2, 3});
    for (const char* name : {"b", "a", "a", "", "x/y[0]\\", "\x1b[2J"})
        scene.root().create_child(name).add<Mesh>(make_cuboid({1, 2, 3}));
    scene.at("/b").set_id("boss");
    scene.at("/b").add<RigidBody>().set_name("ballast");
    scene.at("/a").add<Flag>().set_id("flag");
    scene.at("/a").move_before(scene.at("/b"));
    traverse(scene.root(), TransformSystem{});
    traverse(scene.root(), BoundsSystem{});

    const Scene copy = reloaded(scene);

    EXPECT_EQ(saved(copy.root()), saved(scene.root()));
    EXPECT_EQ(paths(copy), paths(scene));
    EXPECT_EQ(copy.at("/b").get<RigidBody>().name(), "ballast");
    EXPECT_EQ(copy.at("/a").get<Mesh>()->geometry, copy.at("/b").get<Mesh>()->geometry);
}

TEST(RoundTrip, DeletingANodeTouchesOnlyItsLine) {
    const Scene scene;
    for (const char* name : {"a", "b", "c"}) scene.root().create_child(name).add<RigidBody>();
    std::string expected = saved(scene.root());
    const std::size_t start = expected.find(R"({"id": "#2")");
    expected.erase(start, expected.find('\n', start) + 1 - start);

    scene.at("/b").destroy();

    EXPECT_EQ(saved(scene.root()), expected);
}

TEST(RoundTrip, EachCatOfAFileLoadedTwiceChasesItsOwnMouse) {
    Scene scene;
    scene.registry().add<Chase>();
    scene.root().create_child("mouse").set_id("m");
    const std::string file =
        R"({"bough": 1, "nodes": [{"name": "cat", "components": {"Chase": {"prey": "m"}}}, {"name": "mouse", "id": "m"}]})";

    const std::vector<Node> first = load_text(file, scene.root());
    const std::vector<Node> second = load_text(file, scene.root());

    EXPECT_EQ(first[0].get<Chase>()->prey, first[1]);
    EXPECT_EQ(second[0].get<Chase>()->prey, second[1]);
    EXPECT_EQ(scene.find_id("m").path(), "/mouse");
}

TEST(RoundTrip, ARootsComponentsNeverReplaceThoseOfABusyScene) {
    const Scene original;
    original.root().add<RigidBody>(1.0F);
    original.root().create_child("box");
    const Scene busy;
    busy.root().add<RigidBody>(2.0F);

    load_text(saved(original.root()), busy.root());

    EXPECT_EQ(busy.root().get<RigidBody>()->mass, 2);
    EXPECT_EQ(busy.at("/[0]/box").parent().get<RigidBody>()->mass, 1);
}

TEST(RoundTrip, ARootsBoundsAloneAddNoNodeToABusyScene) {
    const Scene original;
    original.root().create_child("box").add<Mesh>(make_cuboid({1, 1, 1}));
    traverse(original.root(), BoundsSystem{});

    load_text(saved(original.root()), original.root());

    EXPECT_EQ(paths(original), "/box /box[1] ");
}

TEST(RoundTrip, NumbersDoNotDependOnTheLocale) {
    struct DecimalComma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        std::string do_grouping() const override { return "\1"; }
    };
    const Scene scene;
    scene.root().create_child("box").add<RigidBody>(1234.5F);

    const std::locale usual = std::locale::global(std::locale{std::locale::classic(), new DecimalComma});
    const std::string text = saved(reloaded(scene).root());
    std::locale::global(usual);

    EXPECT_THAT(text, HasSubstr(R"("mass": 1234.5,)"));
}

TEST(RoundTrip, AMillionDeepOrWideIsSavedLoadedAndPrintedOnASmallStack) {
    support::on_small_stack([] {
        for (const bool deep : {true, false}) {
            const Scene scene;
            Node last = scene.root();
            for (int i = 0; i < 1'000'000; ++i) last = (deep ? last : scene.root()).create_child();

            const Scene copy = reloaded(scene);
            std::ostringstream tree;
            print_tree(copy.root(), tree);

            EXPECT_EQ(copy.find_id(last.id()).parent().id(), last.parent().id());
            EXPECT_EQ(std::ranges::count(tree.view(), '\n'), 1'000'001);
        }
    });
}

TEST(Saving, RefusesWhatItWouldLose) {
    const Scene scene;
    const auto error_with = [&](const auto& component) {
        const Node node = scene.root().create_child("x");
        node.add(component);
        std::string message = error_from([&] { saved(node); });
        node.destroy();
        return message;
    };

    EXPECT_THAT(error_with(Secret{}), HasSubstr(R"(cannot save Secret of "/x")"));
    EXPECT_THAT(error_with(Dimmer{}), HasSubstr("cannot save Dimmer"));
    EXPECT_THAT(error_with(Ledger{}), HasSubstr("cannot save Ledger.entries"));
    EXPECT_THAT(error_with(Chase{scene.root().create_child("far")}),
                HasSubstr(R"("/far", which is outside)"));
    EXPECT_THAT(error_with(Crate{"\xff", {}}),
                HasSubstr("Crate.label of \"/x\": the text is not valid UTF-8"));
}

TEST(Saving, RefusesTwoTypesOfOneName) {
    const Scene scene;
    scene.root().add<Flag>();
    scene.root().add<other::Flag>();

    EXPECT_THAT(error_from([&] { saved(scene.root()); }), HasSubstr(R"("Flag" is ambiguous)"));
}

TEST(Saving, AFailureLeavesTheOldFileWholeAndNoOtherBehind) {
    const support::ScratchFolder folder;
    const std::string file = folder.write("scene.json", "precious");
    const Scene scene;
    scene.root().create_child().add<Secret>();

    EXPECT_THROW(save(scene.root(), file), Error);

    EXPECT_EQ(folder.read("scene.json"), "precious");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator{folder.path()}), 1);
}

#ifndef _WIN32  // It has no such permissions, and few may make a link.
TEST(Saving, WritesThroughALinkAndKeepsThePermissions) {
    namespace fs = std::filesystem;
    const support::ScratchFolder folder;
    const std::string file = folder.write("scene.json", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("scene.json", folder.path() / "link.json");
    const Scene scene;

    save(scene.root(), folder.path() / "link.json");

    EXPECT_EQ(folder.read("scene.json"), saved(scene.root()));
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}
#endif

}  // namespace
