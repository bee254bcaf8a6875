// The inspector without its server. tests/page has the rest.
#include "../../site/host.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <bough/components/collider.hpp>
#include <bough/inspector/inspector.hpp>

#include <gmock/gmock.h>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace {

using namespace bough;
using detail::inspector::Reply;
using detail::inspector::Session;
using support::saved;
using testing::ElementsAre;
using testing::HasSubstr;
namespace json = boost::json;

struct Tank {
    int litres = 0;
    Node feeds{};
};
BOOST_DESCRIBE_STRUCT(Tank, (), (litres, feeds))

/// It writes to another node than the one that it visits, and before its traversal too.
struct Pump : Visitor<Pump, const Tank> {
    void run(Node from, const Options& options) override {
        from.scene().at("/well").get<Tank>()->litres += 10;
        Visitor::run(from, options);
    }
    void apply(const Tank& tank) {
        if (tank.feeds) ++tank.feeds.get<Tank>()->litres;
    }
};

struct Tanker : Component {
    Tank tank;
    void accept(System& system) override { system.visit(tank); }
};
BOOST_DESCRIBE_STRUCT(Tanker, (), (tank))

struct Leak : Visitor<Leak, Tank> {
    void apply(Tank& tank) { --tank.litres; }
};

struct Rain : FrameSystem<Rain> {
    void on_update(Scene& scene, float /*dt*/) override { scene.at("/butt").get<Tank>()->litres += 2; }
};

void build_waterworks(Scene& scene) {
    const Ref<Tank> well = scene.root().create_child("well").add<Tank>();
    well->feeds = scene.root().create_child("trough").add<Tank>().node();
    scene.root().create_child("butt").add<Tank>();
}

/// The value at a JSON pointer, as text.
std::string at(const json::value& value, std::string_view pointer) {
    const json::value& found = value.at_pointer(pointer);
    return found.is_string() ? std::string{found.as_string()} : json::serialize(found);
}

class Waterworks : public testing::Test {
protected:
    Waterworks() {
        build_waterworks(scene);
        systems.add<Pump>();
        systems.add<Rain>();
        systems.start();
    }

    json::value ask(const json::object& request) {
        const Reply reply = session.answer(json::serialize(request));
        EXPECT_FALSE(reply.refused) << reply.text;
        return reply.refused ? json::value{} : json::parse(reply.text);
    }
    json::value tell(const char* command) { return ask({{"ask", command}, {"on", false}}); }

    std::string refusal(const json::object& request) {
        const Reply reply = session.answer(json::serialize(request));
        return reply.refused ? reply.text : "not refused";
    }

    json::object about(const char* request, const char* path, const char* text = "") const {
        return {{"ask", request},      {"edit", "set"},     {"node", scene.at(path).id()},
                {"component", "Tank"}, {"field", "litres"}, {"text", text},
                {"on", true}};
    }

    std::string why(const char* path) {
        const json::value answer = ask(about("why", path));
        if (at(answer, "/kind") == "unchanged") return "unchanged since " + at(answer, "/frame");
        std::string words;
        for (const char* key : {"/kind", "/frame", "/system", "/hopOne", "/hopTwo", "/path", "/before"})
            words += at(answer, key).empty() ? "" : at(answer, key) + '|';
        return words;
    }

    std::string names_in_tree(const json::object& filter) {
        json::object request = filter;
        request["ask"] = "tree";
        request.emplace("count", 100);
        const json::value tree = ask(request);
        std::string names;
        for (const json::value& row : tree.at("rows").as_array()) names += at(row, "/name") + ' ';
        return names;
    }

    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) systems.update(1);
    }

    Scene scene;
    SystemManager systems{scene};
    std::function<void()> at_pause = [] {};
    Session session{systems, "", History::default_budget, [this] {
                        if (session.paused()) at_pause();
                    }};
};

TEST_F(Waterworks, SaysWhichCallWroteAValue) {
    play(2);
    EXPECT_EQ(why("/trough"), "unchanged since 2");

    play(3);

    EXPECT_EQ(why("/trough"), "dispatch|5|Pump|Column<Tank>::accept|Pump::apply(const Tank&)|/well|4|");
    EXPECT_EQ(why("/well"), "outside-handlers|5|Pump|Pump::run|40|");
    EXPECT_EQ(why("/butt"), "outside-handlers|5|Rain|Rain::on_update|8|");
}

TEST_F(Waterworks, TellsTheProgramsWritesFromTheUsers) {
    session.attach();
    play(1);
    scene.at("/well").get<Tank>()->litres = 7;

    ask(about("edit", "/butt", "99"));

    EXPECT_EQ(why("/well"), "program|1|10|");
    EXPECT_EQ(why("/butt"), "user|1|2|");
    tell("undo");
    EXPECT_EQ(scene.at("/well").get<Tank>()->litres, 7);
    EXPECT_EQ(scene.at("/butt").get<Tank>()->litres, 2);
}

TEST_F(Waterworks, AnUntracedFrameGivesTheSystemAndItsTable) {
    tell("trace");

    play(1);

    EXPECT_EQ(why("/trough"), "untraced|1|Pump|Pump::run|0|");
    EXPECT_EQ(at(ask(about("why", "/trough")), "/possible/0/hopTwo"), "Pump::apply(const Tank&)");
}

TEST_F(Waterworks, StepsThroughEachCallAndOnlyReadsThere) {
    std::vector<std::string> stops;
    at_pause = [&] {
        const json::value view = tell("view");
        if (view.at("step").is_null()) return void(stops.emplace_back("end"));
        stops.push_back(at(view, "/step/hopTwo") + at(view, "/step/path"));
        EXPECT_THAT(refusal(about("edit", "/well", "1")), HasSubstr("can only be read"));
        EXPECT_THAT(refusal({{"ask", "go-to"}, {"state", 0}}), HasSubstr("can only be read"));
        EXPECT_EQ(ask({{"ask", "query"}, {"text", "Tank($n)"}}).at("rows").as_array().size(), 3U);
        tell("step-handler");
    };

    tell("step-dispatch");
    play(1);

    const std::string apply = "Pump::apply(const Tank&)";
    EXPECT_THAT(stops, ElementsAre("Pump::run", apply + "/well", apply + "/trough", apply + "/butt",
                                   "Rain::on_update", "end"));
    EXPECT_EQ(scene.at("/well").get<Tank>()->litres, 10);
}

TEST_F(Waterworks, PausesAtTheCallThatChangesAWatchedField) {
    std::vector<std::string> stops;
    at_pause = [&] {
        stops.push_back(at(tell("view"), "/reason") + ": " + why("/trough").substr(0, 10));
        tell("resume");
    };
    ask(about("watch", "/trough"));

    play(1);
    scene.at("/trough").get<Tank>()->litres = 5;
    systems.set_enabled("Pump", false);
    play(2);

    EXPECT_THAT(stops,
                ElementsAre("Tank.litres of /trough changed from 0 to 1: dispatch|1",
                            "Tank.litres of /trough changed from 1 to 5 between two frames: program|1|"));
}

TEST_F(Waterworks, ARewoundRunCountsItsFramesFromThere) {
    session.attach();
    play(2);
    const std::string after_two = saved(scene.root());
    play(3);
    ask(about("edit", "/butt", "99"));

    ask({{"ask", "go-to"}, {"state", 1}});
    tell("resume");
    play(1);

    EXPECT_EQ(saved(scene.root()), after_two);
    EXPECT_EQ(at(tell("view"), "/timeline/states/newestFrame"), "2");
    EXPECT_THAT(refusal({{"ask", "redo"}}), HasSubstr("no edit to redo"));
}

TEST_F(Waterworks, KeepsItsFramesRightPastTheBudget) {
    Session small{systems, "", 4000, [] {}};
    small.attach();

    play(200);

    const json::value states =
        json::parse(small.answer(R"({"ask": "view"})").text).at_pointer("/timeline/states");
    EXPECT_NE(at(states, "/oldest"), "0");
    EXPECT_EQ(at(states, "/oldestFrame"), at(states, "/oldest"));
}

TEST_F(Waterworks, EachEditIsOneStepAndOneThatFailsIsNone) {
    const std::string at_first = saved(scene.root());
    const std::string well = scene.at("/well").id();
    const auto edit = [&](const char* kind, const char* text) {
        return json::object{
            {"ask", "edit"}, {"edit", kind}, {"node", well}, {"component", text}, {"text", text}};
    };
    scene.registry().add<RigidBody>();
    const Connection veto =
        on_add<Velocity>(scene, [](Node /*node*/, Velocity& /*velocity*/) { throw Error("no speed"); });

    EXPECT_THAT(refusal(about("edit", "/well", "lots")), HasSubstr("expected a number"));
    EXPECT_THAT(refusal(edit("reparent", "/well")), HasSubstr("cannot move"));
    EXPECT_EQ(refusal(edit("add", "Velocity")), "no speed");
    EXPECT_EQ(saved(scene.root()), at_first);

    const std::vector<json::object> edits{edit("add", "RigidBody"),  edit("remove", "Tank"),
                                          edit("create", "pipe"),    edit("rename", "spring"),
                                          edit("reparent", "/butt"), edit("destroy", "")};
    for (const json::object& one : edits) ask(one);
    EXPECT_EQ(support::paths(scene), "/trough /butt ");
    for (std::size_t i = 0; i < edits.size(); ++i) tell("undo");
    EXPECT_EQ(saved(scene.root()), at_first);
    EXPECT_THAT(refusal({{"ask", "undo"}}), HasSubstr("no edit to undo"));
}

TEST_F(Waterworks, AComponentThatCannotBeCopiedEndsTheRecordingAndNotTheProgram) {
    struct Socket {
        std::unique_ptr<int> handle;
    };
    session.attach();
    play(1);
    scene.root().add<Socket>();

    play(1);

    const json::value view = tell("view");
    EXPECT_EQ(at(view, "/frame"), "2");
    EXPECT_EQ(at(view, "/timeline/recording"), "false");
    EXPECT_THAT(at(view, "/timeline/failure"), HasSubstr("cannot keep the history of a Socket"));
}

TEST_F(Waterworks, AWriteToAMemberThatAnAcceptPassesOnIsCreditedToThatVisit) {
    scene.root().create_child("tanker").add<Tanker>();
    systems.add<Leak>();
    json::object question = about("why", "/tanker");
    question["component"] = "Tanker";
    question["field"] = "tank.litres";
    session.attach();

    play(1);

    const json::value answer = ask(question);
    EXPECT_EQ(at(answer, "/kind") + at(answer, "/path") + at(answer, "/hopOne"),
              "compound-dispatch/tankerTanker::accept");
}

TEST_F(Waterworks, ASystemThatThrowsIsStillTheAuthorOfItsWrites) {
    struct Burst : FrameSystem<Burst> {
        void on_update(Scene& own, float /*dt*/) override {
            own.at("/butt").get<Tank>()->litres = -1;
            throw Error("burst");
        }
    };
    systems.add<Burst>();
    session.attach();

    EXPECT_THROW(play(1), Error);
    session.pause("");

    EXPECT_EQ(why("/butt"), "outside-handlers|1|Burst|Burst::on_update|2|");
}

TEST_F(Waterworks, ASystemMayEndTheInspectionAndABreakpointMayBeInATraversal) {
    struct Switch : FrameSystem<Switch> {
        std::optional<Session> other;
        void on_update(Scene& /*scene*/, float /*dt*/) override { other.reset(); }
    };
    Session& other =
        systems.add<Switch>({.priority = 1}).other.emplace(systems, "", History::default_budget, [] {});
    other.attach();
    scene.freeze([&] { other.pause("in a handler"); });

    play(2);

    EXPECT_EQ(scene.at("/trough").get<Tank>()->litres, 2);
}

TEST_F(Waterworks, TheTraversalsStartAgainAtANodeThatComesBack) {
    systems.set_from(scene.at("/trough"));
    ask({{"ask", "edit"}, {"edit", "destroy"}, {"node", systems.from().id()}});

    tell("undo");

    EXPECT_EQ(systems.from(), scene.at("/trough"));
}

TEST_F(Waterworks, LeavesTheProgramsOwnTraceItsSteps) {
    Trace trace;
    session.attach();

    systems.update({.trace = &trace});

    EXPECT_EQ(trace.steps().size(), 3U);
}

TEST_F(Waterworks, RecordsNothingUntilItIsAskedOrOnceItIsDetached) {
    play(2);
    EXPECT_EQ(at(tell("view"), "/timeline/states/oldestFrame"), "2");

    session.detach();
    play(2);

    EXPECT_EQ(at(tell("view"), "/timeline/states/oldestFrame"), "4");
    tell("record");
    EXPECT_THAT(refusal(about("why", "/well")), HasSubstr("nothing is being recorded"));
}

TEST_F(Waterworks, TheTreeIsFoldedSearchedAndPaged) {
    const Node pipe = scene.at("/trough").create_child("Pipe");
    EXPECT_EQ(names_in_tree({}), "/ well trough Pipe butt ");
    pipe.create_child().add<RigidBody>();

    EXPECT_EQ(names_in_tree({{"first", 3}, {"count", 2}}), "Pipe [0] ");
    EXPECT_EQ(names_in_tree({{"reveal", pipe.id()}, {"count", 1}}), "Pipe ");
    EXPECT_EQ(names_in_tree({{"folded", json::array{scene.at("/trough").id()}}}), "/ well trough butt ");
    EXPECT_EQ(names_in_tree({{"search", "pip"}}), "/ trough Pipe ");
    EXPECT_EQ(names_in_tree({{"search", "rigid"}}), "/ trough Pipe [0] ");
    scene.at("/butt").add<RigidBody>();
    EXPECT_EQ(names_in_tree({{"search", "rigid"}}), "/ trough Pipe [0] butt ");
    EXPECT_EQ(names_in_tree({{"search", "nothing"}}), "");
}

TEST_F(Waterworks, ShowsANodeAndItsPlaceInTheWorld) {
    const Node well = scene.at("/well");
    well.add<Transform>(glm::vec3{1, 2, 3});
    const Node lid = well.create_child("lid");
    lid.add<Transform>(glm::vec3{1, 0, 0});
    lid.add(Collider::box({2, 1}));
    lid.add<Subscriptions>();
    scene.at("/butt").add<Transform>(glm::vec3{std::numeric_limits<float>::infinity()});
    define_relation(scene.registry(), "Covers");
    relate(lid, "Covers", well);

    const json::value view = ask({{"ask", "view"}, {"node", lid.id()}});

    EXPECT_EQ(view.at_pointer("/picture/places").as_array().size(), 2U);
    EXPECT_EQ(view.at_pointer("/picture/places/1/box/low"), json::parse("[0.0, 1.0, 3.0]"));
    EXPECT_EQ(at(view, "/picture/places/1/parent"), well.id());
    EXPECT_EQ(at(view, "/node/components/2/fields/0/values"), R"(["1","0","0"])");
    EXPECT_EQ(at(view, "/node/relations/0/targets/0/text"), "/well");
    EXPECT_EQ(ask({{"ask", "text"}, {"node", lid.id()}, {"component", "Subscriptions"}, {"field", "list"}}),
              "[]");
}

TEST_F(Waterworks, ALargeResultAndALargePictureAreCutShort) {
    for (int i = 0; i < 3000; ++i) scene.root().create_child().add<Transform>();

    const json::value result = ask({{"ask", "query"}, {"text", "Transform($n)"}});

    EXPECT_EQ(result.at("rows").as_array().size(), 200U);
    EXPECT_EQ(at(result, "/hasMore"), "true");
    EXPECT_THAT(tell("view").at_pointer("/picture/places").as_array().size(),
                testing::AllOf(testing::Gt(500U), testing::Le(1000U)));
}

TEST(Site, PausesInMidFrameWithoutWaitingAndEndsAsAPlainRunDoes) {
    const auto register_types = [](Registry& registry) { registry.add_system<Pump>("pump"); };
    site::Host host{{{.name = "works",
                      .systems = {"pump"},
                      .build = build_waterworks,
                      .register_types = register_types}}};
    const auto ask = [&](const std::string& request) {
        return json::parse(host.answer(R"({"ask": ")" + request + "\"}").text);
    };
    EXPECT_THAT(host.open({"wroks"}).text, HasSubstr(R"(bough: cannot find "wroks")"));
    ASSERT_FALSE(host.open({"works"}).refused);
    host.tick();
    host.tick();
    const json::value after_two = ask("save");
    host.open({"works"});
    host.tick();
    ask("pause");

    ask("step-dispatch");
    ask("step-dispatch");

    EXPECT_FALSE(host.tick());
    for (int look = 0; look < 2; ++look) {
        EXPECT_EQ(at(ask("view"), "/step/path"), "/well");
        EXPECT_EQ(at(ask("save"), "/nodes/1/components/Tank/litres"), "2");
    }
    ask("step-frame");
    EXPECT_EQ(ask("save"), after_two);
    EXPECT_EQ(at(ask("view"), "/frame"), "2");
}

TEST(Site, ANodeThatIsBornInThePausedFrameKeepsItsId) {
    struct Spawn : FrameSystem<Spawn> {
        void on_update(Scene& scene, float /*dt*/) override { scene.root().create_child("spark"); }
    };
    const auto register_types = [](Registry& registry) { registry.add_system<Spawn>("spawn"); };
    site::Host host{{{.name = "sparks", .systems = {"spawn"}, .register_types = register_types}}};
    host.open({"sparks"});
    host.answer(R"({"ask": "pause"})");
    host.answer(R"({"ask": "step-dispatch"})");

    const std::string id = at(json::parse(host.answer(R"({"ask": "view"})").text), "/step/node");

    EXPECT_EQ(at(json::parse(host.answer(R"({"ask": "view", "node": ")" + id + "\"}").text), "/node/name"),
              "spark");
}

#ifndef __EMSCRIPTEN__
TEST_F(Waterworks, ABreakpointWaitsOnlyIfItIsToStayPaused) {
    int calls = 0;
    Inspector unwatched{systems, {.while_paused = [&] { ++calls; }}};
    Inspector patient{
        systems, {.stay_paused = true, .while_paused = [&] { ++calls < 3 ? void() : patient.resume(); }}};

    unwatched.pause();
    EXPECT_EQ(calls, 0);
    patient.pause();
    EXPECT_EQ(calls, 3);
}

TEST_F(Waterworks, APortThatIsTakenIsAnErrorUntilItIsFree) {
    std::optional<Inspector> first{systems};
    const auto port = static_cast<std::uint16_t>(std::stoi(first->url().substr(first->url().rfind(':') + 1)));

    EXPECT_THAT(support::error_from([&] { return Inspector{systems, {.port = port}}; }),
                HasSubstr("already in use"));
    first.reset();
    play(1);
    EXPECT_THAT((Inspector{systems, {.port = port}}.url()),
                HasSubstr(':' + std::to_string(port) + "/?token="));
}
#endif

}  // namespace
