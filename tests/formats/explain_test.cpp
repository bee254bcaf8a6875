// What the page does in a browser is tested in tests/page.

#include "support/files.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Diarist : Visitor<Diarist, const RigidBody> {
    Diarist(std::string name, std::vector<std::string>& shared) : Visitor{std::move(name)}, diary{shared} {}

    void on_start(Scene& /*scene*/) override { diary.push_back(name() + " starts"); }
    void on_update(Scene& /*scene*/, float /*dt*/) override { diary.push_back(name() + " updates"); }
    void apply(const RigidBody& /*body*/) { diary.push_back(name() + " visits"); }
    void on_stop(Scene& /*scene*/) override { diary.push_back(name() + " stops"); }

    std::vector<std::string>& diary;
};

struct Thrower : Visitor<Thrower, const RigidBody> {
    void apply(const RigidBody& /*body*/) { throw std::logic_error("too heavy"); }
};

struct Wrecker : Visitor<Wrecker, const RigidBody> {
    void apply(const RigidBody& /*body*/, Visit& at) { at.node().destroy(); }
};

Scene bodies(const std::vector<std::string>& names) {
    Scene scene;
    for (const std::string& name : names) scene.root().create_child(name).add<RigidBody>(9.0F);
    return scene;
}

std::string page_of(Node from, System&& system, const ExplainOptions& options = {}) {
    const support::ScratchFolder folder;
    explain(from, system, folder.path() / "page.html", options);
    return folder.read("page.html");
}

TEST(Explain, RunsTheSystemAndRecordsBothHops) {
    const Scene scene = bodies({"ship"});

    const std::string page = page_of(scene.root(), GravitySystem{});

    EXPECT_EQ(scene.at("/ship").get<RigidBody>()->mass, 0);
    EXPECT_THAT(page, HasSubstr("RigidBody::accept"));
    EXPECT_THAT(page, HasSubstr("GravitySystem::apply(RigidBody&)"));
}

TEST(Explain, GivesSeveralSystemsTheirWholeLifeCycle) {
    const support::ScratchFolder folder;
    const Scene scene = bodies({"ship"});
    std::vector<std::string> diary;
    Diarist a{"a", diary};
    Diarist b{"b", diary};

    explain(scene.root(), {&a, &b}, folder.path() / "page.html");

    EXPECT_THAT(diary, ElementsAre("a starts", "b starts", "a updates", "a visits", "b updates", "b visits",
                                   "b stops", "a stops"));
}

TEST(Explain, WritesTheSameBytesEachTime) {
    const Scene first = bodies({"ship", "rock"});
    const Scene second = bodies({"ship", "rock"});

    EXPECT_EQ(page_of(first.root(), Wrecker{}), page_of(second.root(), Wrecker{}));
}

TEST(Explain, ForbidsTheNetwork) {
    const std::string page = page_of(bodies({"ship"}).root(), GravitySystem{});

    EXPECT_THAT(page, HasSubstr("default-src 'none'"));
    EXPECT_THAT(page, Not(HasSubstr("://")));
}

TEST(Explain, KeepsMarkupOutOfThePage) {
    const std::string page =
        page_of(bodies({"<!--<name>"}).root(), GravitySystem{}, {.title = "<heading>\xff"});

    for (const char* markup : {"<!--", "<name>", "<heading>"})
        EXPECT_THAT(page, testing::Not(testing::HasSubstr(markup)));
    EXPECT_EQ(page.find('\xff'), page.npos);
}

TEST(Explain, RunsToTheEndPastItsLimits) {
    const Scene scene = bodies({"a", "b", "c"});

    const std::string page = page_of(scene.root(), GravitySystem{}, {.max_steps = 1, .max_nodes = 3});

    EXPECT_EQ(scene.at("/c").get<RigidBody>()->mass, 0);
    EXPECT_THAT(page, HasSubstr(R"("stepsLeftOut":2,"nodesLeftOut":1)"));
}

TEST(Explain, ShowsOnlyTheTraversedPartOfASceneThatIsTooLarge) {
    const Scene scene = bodies({"bystander", "rock", "ship"});

    EXPECT_THAT(page_of(scene.at("/ship"), GravitySystem{}), HasSubstr("bystander"));
    EXPECT_THAT(page_of(scene.at("/ship"), GravitySystem{}, {.max_nodes = 2}), Not(HasSubstr("bystander")));
}

TEST(Explain, OutlivesTheNodeItStartedFrom) {
    const Scene scene = bodies({"rock", "ship"});

    const std::string page = page_of(scene.at("/ship"), Wrecker{}, {.frames = 2, .max_nodes = 1});

    EXPECT_THAT(page, HasSubstr("destroy /ship"));
}

TEST(Explain, WritesThePageAndPassesOnAnException) {
    const support::ScratchFolder folder;
    const Scene scene = bodies({"ship"});

    EXPECT_THROW(explain(scene.root(), Thrower{}, folder.path() / "page.html"), std::logic_error);

    EXPECT_THAT(folder.read("page.html"), HasSubstr(R"("threw":true)"));
}

TEST(Explain, RefusesANullSystem) {
    const support::ScratchFolder folder;
    const Scene scene;

    EXPECT_THAT(
        [&] { explain(scene.root(), std::vector<System*>{nullptr}, folder.path() / "page.html"); },
        testing::ThrowsMessage<Error>(testing::StrEq("cannot explain a run: one of its systems is null")));
}

}  // namespace
