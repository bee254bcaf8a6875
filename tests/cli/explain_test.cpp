#include "cli/command.hpp"
#include "support/files.hpp"

#include <bough/cli/inspecting.hpp>

#include <gmock/gmock.h>

namespace {

using support::command;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(ExplainCommand, WritesOnePageToAFileOrToStandardOutput) {
    const support::ScratchFolder folder;

    const auto to_file = command({"explain", "ship", "--out", folder.file("page.html")});
    const auto to_console = command({"explain", "ship", "--out", "-"});

    EXPECT_EQ(to_file.status, 0);
    EXPECT_EQ(to_file.out + to_file.err, "");
    EXPECT_THAT(to_console.out, StartsWith("<!DOCTYPE html>"));
    EXPECT_EQ(folder.read("page.html"), to_console.out);
}

TEST(InspectCommand, HandsOverARunningSceneOrSaysWhatIsMissing) {
    bough::Program program = support::ship_program();
    EXPECT_THAT(command({"inspect", "ship"}).err, HasSubstr("this program has no inspector"));
    program.inspector = [](const bough::Inspecting& run) {
        *run.output << run.title << run.port << '\n';
        run.systems->update(run.options);
    };

    const auto outcome = command({"inspect", "ship", "--port", "7", "--format", "json"}, "", program);

    EXPECT_EQ(outcome.out, "ship7\n" + command({"run", "ship", "--format", "json"}).out);
    EXPECT_EQ(command({"inspect", "ship", "--port", "65536"}, "", program).status, 2);
}

TEST(ExplainCommand, AsksForOut) {
    const auto outcome = command({"explain", "ship"});

    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("explain needs a file to write: add --out page.html"));
}

TEST(ExplainCommand, TakesTheOptionsOfRun) {
    const auto outcome = command({"explain", "ship", "--from", "/ship/mast", "--frames", "2", "--out", "-"});

    EXPECT_THAT(outcome.out, HasSubstr(R"("frame":1)"));
    EXPECT_THAT(outcome.out, Not(HasSubstr(R"("path":"/ship")")));
}

TEST(ExplainCommand, TakesATitleAndLimits) {
    const auto outcome = command(
        {"explain", "ship", "--title", "Lab 1", "--max-steps", "1", "--max-nodes", "2", "--out", "-"});

    EXPECT_THAT(outcome.out, HasSubstr(R"("title":"Lab 1")"));
    EXPECT_THAT(outcome.out, HasSubstr(R"("stepsLeftOut":1,"nodesLeftOut":1)"));
}

TEST(ExplainCommand, NamesAFileWithoutItsFolder) {
    const support::ScratchFolder folder;
    const std::string file = folder.write("ship.json", command({"run", "ship", "--format", "json"}).out);

    const auto outcome = command({"explain", file, "--out", "-"});

    EXPECT_THAT(outcome.out, HasSubstr(R"("title":"ship.json")"));
}

TEST(ExplainCommand, WritesThePageEvenIfStrictFails) {
    const auto outcome = command({"explain", "ship", "--system", "movement", "--strict", "--out", "-"});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, StartsWith("<!DOCTYPE html>"));
}

}  // namespace
