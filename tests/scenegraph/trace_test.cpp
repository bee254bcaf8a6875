#include "support/errors.hpp"

#include <bough/bough.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace {

using namespace bough;
using support::error_from;
using testing::ElementsAre;
using testing::HasSubstr;

struct Lamp : Visitable<Lamp> {
    int watts = 60;
    std::vector<int> history = std::vector<int>(20);
};
BOOST_DESCRIBE_STRUCT(Lamp, (), (watts, history))

struct Beacon : Visitable<Beacon, Lamp> {};
struct Tag {};

struct Dim : Visitor<Dim, Lamp> {
    std::function<void(Lamp&, Visit&)> act = [](Lamp& lamp, Visit&) { lamp.watts /= 2; };
    void apply(Lamp& lamp, Visit& at) const { act(lamp, at); }
};

template <class Printable>
std::string text_of(const Printable& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class S>
std::string traced(const Scene& scene, S&& system) {
    Trace trace;
    traverse(scene.root(), system, {.dt = 1, .trace = &trace});
    return text_of(trace);
}

TEST(Trace, GivesBothHopsAndWhatChangedEvenInALargeScene) {
    const Scene scene;
    for (int i = 0; i < 300; ++i) scene.root().create_child();
    scene.root().create_child("ship").add<RigidBody>();

    EXPECT_EQ(traced(scene, GravitySystem{}),
              "/ship  RigidBody\n"
              "    1. RigidBody::accept\n"
              "    2. GravitySystem::apply(RigidBody&)\n"
              "    mass 100 -> 0\n");
}

TEST(Trace, SaysWhyABaseWasChosenOrAComponentSkipped) {
    const Scene scene;
    scene.root().add<Beacon>();
    scene.root().add<Tag>();

    EXPECT_EQ(traced(scene, Dim{}),
              "/  Beacon\n"
              "    1. Beacon::accept\n"
              "    2. Dim::apply(Lamp&, Visit&)\n"
              "       because Dim has no handler for Beacon, and Lamp is the nearest base that has one\n"
              "    watts 60 -> 30\n"
              "/  Tag\n"
              "    1. Column<Tag>::accept\n"
              "    2. skipped: Dim has no handler for Tag or any base of it\n");
}

TEST(Trace, ShowsWhatAHandWrittenAcceptReallyDid) {
    struct Chandelier : Component {
        Lamp bulb;
        void accept(System& system) override { bulb.accept(system); }
    };
    const Scene scene;
    scene.root().add<Chandelier>();

    EXPECT_EQ(traced(scene, Dim{}),
              "/  Chandelier\n"
              "    1. Chandelier::accept\n"
              "    2. skipped: Chandelier::accept did not call visit(*this)\n"
              "    /  Lamp\n"
              "        1. Chandelier::accept\n"
              "        2. Dim::apply(Lamp&, Visit&)\n"
              "        watts 60 -> 30\n");
}

TEST(Trace, RecordsPruneStopAndEdits) {
    const Scene scene;
    const Node a = scene.root().create_child("a");
    const Node b = scene.root().create_child("b");
    a.add<Lamp>();
    Dim dim;
    dim.act = [&](Lamp& lamp, Visit& at) {
        lamp.history[7] = 1;
        a.add<Tag>();
        a.create_child("spark").set_parent(b);
        a.remove<Lamp>();
        b.destroy();
        at.prune();
        at.stop();
    };
    Trace trace;

    traverse(scene.root(), dim, {.trace = &trace});

    ASSERT_EQ(trace.steps().size(), 2U);
    EXPECT_THAT(effects_of(trace.steps()[0]),
                ElementsAre("history [20 items] -> [20 items]", "adds Tag", "creates /a/spark",
                            "waits: move /a/spark under /b", "waits: remove Lamp from /a",
                            "waits: destroy /b", "pruned", "stopped"));
    EXPECT_EQ(trace.steps()[1].kind, TraceStep::Kind::edits);
}

TEST(Trace, KeepsTheStepThatThrewAndThenLetsGoOfTheSystem) {
    const Scene scene;
    scene.root().add<Lamp>();
    Dim dim;
    dim.act = [](Lamp&, Visit&) { throw Error("fused"); };
    Trace trace;

    EXPECT_EQ(error_from([&] { traverse(scene.root(), dim, {.trace = &trace}); }), "fused");
    EXPECT_EQ(error_from([&] { Lamp{}.accept(dim); }), "fused");

    ASSERT_EQ(trace.steps().size(), 1U);
    EXPECT_TRUE(trace.steps()[0].threw);
}

TEST(Trace, PassesOnWhatItsListenerThrowsUnlessTheHandlerThrewFirst) {
    const Scene scene;
    scene.root().add<Lamp>();
    Trace trace{[](const TraceStep& /*step*/) { throw Error("from the listener"); }};
    Dim dim;
    const auto run = [&] { traverse(scene.root(), dim, {.trace = &trace}); };

    EXPECT_EQ(error_from(run), "from the listener");
    dim.act = [](Lamp& /*lamp*/, Visit& /*at*/) { throw Error("from the handler"); };
    EXPECT_EQ(error_from(run), "from the handler");
}

TEST(Trace, ShowsOnlyTheHooksThatASystemDeclares) {
    struct Greeter : Visitor<Greeter> {
        void enter(Visit& at) const { at.prune(); }
    };
    const Scene scene;
    scene.root().create_child("unseen");

    EXPECT_EQ(traced(scene, Greeter{}), "/  Greeter::enter(Visit&)\n    pruned\n");
}

TEST(Trace, ShowsWhichComponentAnEntityLacks) {
    const Scene scene;
    scene.root().create_child("parked").add<Transform>();
    const Node car = scene.root().create_child("car");
    car.add<Transform>();
    car.add<Velocity>(glm::vec3{2, 0, 0});

    EXPECT_EQ(traced(scene, MovementSystem{}),
              "/parked  Transform, Velocity\n"
              "    skipped: the node has no Velocity\n"
              "/car  Transform, Velocity\n"
              "    MovementSystem::process_entity(Transform&, const Velocity&, Visit&)\n"
              "    Transform.translation (0, 0, 0) -> (2, 0, 0)\n");
}

TEST(Trace, RecordsALoneAccept) {
    RigidBody body;
    GravitySystem gravity;
    std::ostringstream output;

    Trace{output}.accept(body, gravity);

    EXPECT_THAT(output.str(),
                HasSubstr("(no node)  RigidBody\n    1. RigidBody::accept\n    2. GravitySystem::apply"));
    EXPECT_EQ(body.mass, 0);
}

TEST(Strict, ListsHandlersThatNeverFiredAndTypesThatWereNotHandled) {
    const Scene scene;
    scene.root().create_child("a").add<Tag>();
    scene.root().create_child("b").add<Beacon>();

    EXPECT_EQ(error_from([&] { traverse(scene.at("/a"), Dim{}, {.strict = true}); }),
              "the strict check failed:\n  Dim::apply(Lamp&, Visit&) never fired\n  no system handled Tag");
    EXPECT_EQ(error_from([&] { traverse(scene.at("/b"), Dim{}, {.strict = true}); }), "no error");
}

TEST(DispatchMatrix, SaysForEachTypeAndSystemWhereHopTwoLeads) {
    Registry registry;
    registry.add<Lamp>();
    registry.add<Beacon>();
    registry.add<Velocity>();
    registry.add_system<Dim>("dim");
    registry.add_system<MovementSystem>("movement");

    const DispatchMatrix matrix{registry};

    EXPECT_EQ(text_of(matrix),
              "          dim                 movement\n"
              "Lamp      handled             skipped\n"
              "Beacon    falls back to Lamp  skipped\n"
              "Velocity  skipped             handled with Transform\n");
    EXPECT_EQ(matrix.at("Beacon", "dim").dispatch, Dispatch::falls_back);
    EXPECT_THAT(error_from([&] { matrix.at("Lamp", "dym"); }), HasSubstr(R"(no system "dym")"));
}

}  // namespace
