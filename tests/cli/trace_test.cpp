#include "command.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace {

using support::command;
using support::Outcome;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(TraceOption, ComesBeforeTheTree) {
    EXPECT_THAT(command({"run", "ship", "--trace"}).out,
                AllOf(StartsWith("/ship  RigidBody\n    1. "), HasSubstr("\n\n/\n└── ship")));
}

TEST(TraceOption, AsJsonIsOneObjectALine) {
    EXPECT_EQ(
        command({"run", "ship", "--trace", "--format", "json", "--from", "/ship/mast"}).out,
        R"x({"traversal": 1, "system": "gravity", "kind": "visit", "nesting": 0, "path": "/ship/mast", "depth": 0, )x"
        R"x("components": ["RigidBody"], "hop_one": "RigidBody::accept", "hop_two": "GravitySystem::apply(RigidBody&)", )x"
        R"x("dispatch": "handled", "reason": null, )x"
        R"x("changes": [{"component": "RigidBody", "field": "mass", "before": "3", "after": "0"}], )x"
        R"x("pruned": false, "stopped": false, "threw": false, "created": [], "edits": []})x"
        "\n");
}

TEST(TraceOption, AsMermaidIsASequenceDiagramInWhichNamesStayText) {
    const std::string file =
        R"({"bough": 1, "nodes": [{"name": "a;\n<b>", "components": {"RigidBody": {}}}]})";

    EXPECT_EQ(command({"run", "-", "--system", "gravity", "--trace", "--format", "mermaid"}, file).out,
              "sequenceDiagram\n"
              "    participant t as traversal\n"
              "    participant c0 as RigidBody\n"
              "    participant s1 as gravity\n"
              "    t->>c0: /a#59;#92;n#60;b#62;#58; RigidBody::accept\n"
              "    c0->>s1: GravitySystem::apply(RigidBody&)\n"
              "    Note over s1: mass 100 -> 0\n");
}

TEST(TraceOption, NeverTakesThePlaceOfASceneFileUnasked) {
    const support::ScratchFolder folder;

    const Outcome outcome = command({"run", "ship", "--trace", "--out", folder.file("scene.json")});

    EXPECT_THAT(outcome.out, StartsWith("/ship  RigidBody"));
    EXPECT_THAT(folder.read("scene.json"), StartsWith(R"({"bough": 1)"));
}

TEST(StrictOption, JudgesTheWholeRunAndStillWritesTheResult) {
    const std::string file = R"({"bough": 1, "nodes": [{"components": {"RigidBody": {}, "Transform": {}}}]})";

    const Outcome both =
        command({"run", "-", "--strict", "--system", "gravity,transform", "--frames", "2"}, file);
    const Outcome lacking = command({"run", "-", "--strict", "--system", "gravity,movement"}, file);

    EXPECT_EQ(both.status, 0) << both.err;
    EXPECT_EQ(lacking.status, 1);
    EXPECT_THAT(lacking.err,
                AllOf(HasSubstr("MovementSystem::process_entity"), HasSubstr("no system handled Transform")));
    EXPECT_THAT(lacking.out, HasSubstr("mass 100 -> 0"));
}

TEST(MatrixOption, HasTypesDownAndSystemsAcross) {
    EXPECT_THAT(command({"list", "--matrix"}).out,
                testing::ContainsRegex("\nRigidBody +handled  handled with Velocity "));
    EXPECT_THAT(command({"list", "--matrix", "--system", "bounds,gravity"}).out,
                testing::ContainsRegex("\nRigidBody +skipped  handled\n"));
}

}  // namespace
