#include "command.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::command;
using support::Outcome;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* car =
    R"({"bough": 1, "nodes": [{"name": "car", "components": {"Transform": {}, "Velocity": {"linear": [4, 0, 0]}}}]})";

TEST(CommandLine, ASampleRunsItsOwnSystems) {
    const Outcome outcome = command({"run", "ship"});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out,
              "/\n└── ship  RigidBody: mass 9 -> 0, drag 5\n    └── mast  RigidBody: mass 3 -> 0, drag 5\n");
    EXPECT_EQ(outcome.err, "");
}

TEST(CommandLine, FromKeepsTheRunInsideASubtree) {
    EXPECT_THAT(command({"run", "ship", "--from", "/ship/mast"}).out,
                AllOf(HasSubstr("mass 9,"), HasSubstr("mass 3 -> 0")));
}

TEST(CommandLine, AFileGetsWorldTransformsByDefault) {
    EXPECT_THAT(command({"run", "-"}, car).out, HasSubstr("WorldTransform"));
}

TEST(CommandLine, RunsTheSystemsInOrderEachFrame) {
    const Outcome outcome = command({"run", "-", "--system", "movement, TransformSystem", "--frames=3",
                                     "--threads", "2", "--dt", "0.5", "--format", "json"},
                                    car);

    EXPECT_THAT(outcome.out, HasSubstr("0, 6, 0, 0, 1]"));
}

std::string calls;
struct Diarist : Visitor<Diarist> {
    void on_start(Scene&) override { calls += "start "; }
    void on_update(Scene&, float) override { calls += "update "; }
    void on_stop(Scene&) override { calls += "stop"; }
    void leave(Visit& at) { calls += at.node().name() + ' '; }
};

TEST(CommandLine, StartsUpdatesAndStopsAUsersSystem) {
    Program program = support::ship_program();
    program.registry.add_system<Diarist>("diary");
    calls.clear();

    command({"run", "ship", "--system", "diary", "--frames", "2", "--order", "breadth", "--from", "/ship"},
            "", program);

    EXPECT_EQ(calls, "start update ship mast update ship mast stop");
}

TEST(CommandLine, OutChoosesTheFormatByExtension) {
    const support::ScratchFolder folder;

    const Outcome outcome = command({"run", "ship", "--out", folder.file("a.JSON")});
    command({"run", "ship", "--out", folder.file("a.dot")});

    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(folder.read("a.JSON"), StartsWith(R"({"bough": 1)"));
    EXPECT_THAT(folder.read("a.dot"), StartsWith("digraph"));
}

TEST(CommandLine, ListsSamplesSystemsAndComponents) {
    EXPECT_THAT(command({"list"}).out,
                AllOf(HasSubstr("a test"), HasSubstr("type:GravitySystem"), HasSubstr("type:RigidBody")));
}

TEST(CommandLine, AnswersHelpAndVersion) {
    EXPECT_THAT(command({"run", "--help"}).out, HasSubstr("Examples:\n  bough run ship"));
    EXPECT_THAT(command({"--version"}).out, StartsWith("bough 0."));
}

TEST(CommandLine, ColoursOnlyWhenTheConsoleAsks) {
    std::stringstream terminal;

    run_command_line({"run", "ship"}, support::ship_program(), {terminal, terminal, terminal, true});

    EXPECT_THAT(terminal.str(), HasSubstr("\x1b[1mship"));
}

TEST(CommandLine, EachMistakeGetsItsStatusAndAMessage) {
    struct Mistake {
        std::vector<std::string> arguments;
        int status;
        std::string message;
    };
    const std::vector<Mistake> mistakes{
        {{}, 2, "no command"},
        {{"rnu"}, 2, R"(did you mean "run"?)"},
        {{"run"}, 2, "SCENE is missing"},
        {{"run", "ship", "boat"}, 2, R"(unexpected argument "boat")"},
        {{"run", "ship", "--frame", "2"}, 2, R"(did you mean "--frames"?)"},
        {{"run", "ship", "--frames", "-1"}, 2, "whole number"},
        {{"run", "ship", "--frames"}, 2, "--frames"},
        {{"run", "ship", "--out", "--format", "json"}, 2, "--out"},
        {{"run", "--out=", "ship"}, 2, "--out needs a value"},
        {{"run", "ship", "--strict=no"}, 2, "strict"},
        {{"run", "ship", "--fra=2"}, 2, R"(unknown option "--fra")"},
        {{"run", "ship", "-x"}, 2, R"(unknown option "-x")"},
        {{"run", "ship", "--dt", "1", "--dt=2"}, 2, "given twice"},
        {{"run", "--", "--dt"}, 1, R"(cannot find "--dt")"},
        {{"run", "[ship,boat]"}, 1, R"(cannot find "[ship,boat]")"},
        {{"run", "ship", "--order", "[pre,post]"}, 2, R"(unknown order "[pre,post]")"},
        {{"run", "ship", "--order=--up"}, 2, R"(unknown order "--up")"},
        {{"run", "ship", "--dt", "0,5"}, 2, "such as 0.02"},
        {{"run", "ship", "--dt", "nan"}, 2, "such as 0.02"},
        {{"run", "ship", "--order", "up"}, 2, "unknown order"},
        {{"run", "ship", "--format", "jsno"}, 2, R"(did you mean "json"?)"},
        {{"run", "shpi"}, 1, R"(did you mean "ship"?)"},
        {{"run", "."}, 1, "Is a directory"},
        {{"run", "-"}, 1, "the file is empty"},
        {{"run", "ship", "--system", "gravty"}, 1, R"(did you mean "gravity"?)"},
        {{"run", "ship", "--from", "mast"}, 1, R"(did you mean "/ship/mast"?)"},
        {{"query", "ship"}, 2, "QUERY is missing"},
        {{"query", "ship", "RigidBdy($b)"}, 1, R"(did you mean "RigidBody"?)"},
        {{"query", "ship", "RigidBody($b)", "--format", "glb"}, 2, "unknown format"},
        {{"query", "ship", "RigidBody(:b)"}, 1, ":b has no value"},
        {{"convert", "ship", "scene.xlsx"}, 2, "--format"},
        {{"diff", "ship", "missing.json"}, 2, "no such file"},
        {{"run", "ship", "--out", "no/such/folder/a.json"}, 1, "No such file"},
#ifdef __linux__
        {{"run", "ship", "--out", "/dev/full"}, 1, "No space left"},
#endif
    };

    for (const Mistake& mistake : mistakes) {
        const Outcome outcome = command(mistake.arguments);
        EXPECT_EQ(outcome.status, mistake.status) << outcome.err;
        EXPECT_THAT(outcome.err, HasSubstr(mistake.message));
        EXPECT_EQ(outcome.out, "");
    }
}

TEST(RunCommand, ProfileGoesToStandardErrorAndLeavesTheResultAlone) {
    const auto profiled = support::command({"run", "ship", "--frames", "3", "--profile"});

    EXPECT_EQ(profiled.out, support::command({"run", "ship", "--frames", "3"}).out);
    EXPECT_THAT(profiled.err, testing::ContainsRegex("SYSTEM +FRAMES.*\ngravity +3 "));
}

TEST(RunCommand, RefusesASystemThatIsGivenTwice) {
    const auto outcome = support::command({"run", "ship", "--system", "gravity,GravitySystem"});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("twice"));
}

TEST(QueryCommand, WritesATableJsonOrCsvAndRunsTheSceneOnlyIfAsked) {
    const std::string query = "RigidBody($b), $b.RigidBody.mass < :most select $b, $b.RigidBody.mass as mass";
    const auto answer = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"query", "ship", query, "--param", "most=5"});
        return support::command(options).out;
    };

    EXPECT_EQ(answer({}), "b           mass\n/ship/mast  3\n");
    EXPECT_EQ(answer({"--format", "json"}), "[\n{\"b\": \"/ship/mast\", \"mass\": 3}\n]\n");
    EXPECT_EQ(answer({"--format", "csv", "--frames", "1"}), "b,mass\n/ship,0.0\n/ship/mast,0.0\n");
    EXPECT_THAT(answer({"--explain"}), testing::HasSubstr("ESTIMATED ROWS  ACTUAL ROWS"));
}

TEST(DiffCommand, ExitsAsDiffDoes) {
    const std::string same = support::command({"convert", "ship", "-"}).out;
    const std::string weightless = support::command({"run", "ship", "--format", "json"}).out;

    EXPECT_EQ(support::command({"diff", "ship", "-"}, same).status, 0);
    EXPECT_EQ(support::command({"diff", "ship", "-"}, weightless).status, 1);
    EXPECT_EQ(support::command({"diff", "ship", "-"}, "{").status, 2);
}

TEST(ConvertCommand, SaysWhatItDoesNotKeepOfAGltfFile) {
    const auto outcome =
        support::command({"convert", "-", "-"},
                         R"({"asset": {"version": "2.0"}, "nodes": [{}], "accessors": [{"extras": 1}]})");

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("does not keep the extras and extensions of its accessors"));
}

const std::string walker = R"({"bough": 1, "nodes": [{"name": "walker", "components": {
    "Animator": {"clips": [{"name": "idle", "duration": 1}, {"name": "walk", "duration": 4}]},
    "Animation": {"tracks": [{"clip": 1, "times": [0, 4], "values": [[0, 0, 0, 0], [8, 0, 0, 0]]}]}}}]})";

TEST(RunCommand, PlaysTheClipThatIsAskedFor) {
    const auto after = [](std::vector<std::string> options) {
        options.insert(options.begin(), {"run", "-", "--dt", "5"});
        const auto outcome = support::command(options, walker);
        return outcome.out + outcome.err;
    };

    EXPECT_THAT(after({"--clip", "1"}), testing::HasSubstr("translation (8, 0, 0)"));
    EXPECT_THAT(after({"--clip", "walk", "--loop"}), testing::HasSubstr("translation (2, 0, 0)"));
    EXPECT_THAT(after({"--clip", "walk", "--speed", "-0.2"}), testing::HasSubstr("translation (6, 0, 0)"));
    EXPECT_THAT(after({"--clip", "2"}), testing::HasSubstr(R"(the clips are 0 "idle", 1 "walk")"));
}

TEST(ViewCommand, WithoutAWindowSaysHowToGetOne) {
    const auto outcome = support::command({"view", "ship"});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::HasSubstr("install libsdl2-dev"));
    EXPECT_EQ(support::command({"view", "ship", "--size", "640"}).status, 2);
    EXPECT_EQ(support::command({"view", "ship", "--screenshot", "scene.json"}).status, 2);
}

}  // namespace
