#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace {

using namespace bough;
using namespace support;
using namespace std::string_literals;

class Naming : public testing::Test {
protected:
    Scene scene;
    Node root = scene.root();
    Node ship = root.create_child("ship");
};
using Paths = Naming;
using Ids = Naming;

TEST_F(Paths, StartAtTheRoot) {
    EXPECT_EQ(root.path(), "/");
    EXPECT_EQ(ship.create_child("mast").path(), "/ship/mast");
}

TEST_F(Paths, NumberNamesakesFromTheSecondOn) {
    EXPECT_EQ(ship.create_child("wheel").path(), "/ship/wheel");
    EXPECT_EQ(ship.create_child("mast").path(), "/ship/mast");
    EXPECT_EQ(ship.create_child("wheel").path(), "/ship/wheel[1]");
}

TEST_F(Paths, NumberEveryUnnamedNode) {
    EXPECT_EQ(ship.create_child().path(), "/ship/[0]");
    EXPECT_EQ(ship.create_child().path(), "/ship/[1]");
}

TEST_F(Paths, EscapeWhatWouldBeMisread) {
    EXPECT_EQ(root.create_child(R"(a/b[0]\c)").path(), R"(/a\/b\[0]\\c)");
}

TEST_F(Paths, LeadBackToTheNodeWhateverItsName) {
    for (const std::string& name :
         {""s, "."s, ".."s, "/"s, R"(\)"s, "[0]"s, "]"s, " x "s, "帆"s, "a\0b"s, "a\nb"s}) {
        const Node node = ship.create_child(name).create_child(name);

        EXPECT_EQ(node.name(), name);
        EXPECT_EQ(scene.find(node.path()), node);
    }
}

TEST_F(Paths, DotDotDoesNotClimb) { EXPECT_FALSE(ship.find("..")); }

TEST_F(Paths, AreRelativeUnlessTheyStartWithASlash) {
    const Node flag = ship.create_child("mast").create_child("flag");

    EXPECT_EQ(ship.find("mast/flag"), flag);
    EXPECT_EQ(flag.find("/ship"), ship);
}

TEST_F(Paths, ThatAreMalformedFindNothing) {
    for (const char* path : {"", "//", "/ship/", "/ship[", "/ship[]", "/ship[-1]", "/ship[0]x",
                             "/ship[99999999999999999999]", R"(/ship\)"}) {
        EXPECT_FALSE(scene.find(path)) << path;
    }
}

TEST_F(Paths, AMissSuggestsTheNodeOfThatName) {
    root.create_child("kitchen").create_child("kettle");

    EXPECT_EQ(error_from([&] { scene.at("kettle"); }),
              R"(no node at "kettle"; did you mean "/kitchen/kettle"?)");
}

TEST_F(Paths, AMissFarFromAnyNameSuggestsNothing) {
    EXPECT_EQ(error_from([&] { scene.at("/giraffe"); }), R"(no node at "/giraffe")");
}

TEST_F(Paths, StayRightAmongThousandsOfSiblingsUnderEdits) {
    const std::array<std::string, 4> names{"", "oar", "sail", "rope"};
    std::mt19937 random{1};
    for (int i = 0; i < 2000; ++i) ship.create_child(names[random() % names.size()]);

    for (int round = 0; round < 40; ++round) {
        const NodeRange children = ship.children();
        const std::vector<Node> before(children.begin(), children.end());
        const auto any = [&] { return before[random() % before.size()]; };
        any().set_name(names[random() % names.size()]);
        any().set_parent(ship);
        if (round % 4 == 0) any().move_before(any());
        any().destroy();
        ship.create_child(names[random() % names.size()]);

        std::map<std::string, int> seen;
        for (const Node child : ship.children()) {
            const int rank = seen[child.name()]++;
            std::string path = "/ship/" + child.name();
            if (rank > 0 || child.name().empty()) path += '[' + std::to_string(rank) + ']';
            ASSERT_EQ(child.path(), path);
            ASSERT_EQ(scene.find(path), child);
        }
    }
}

TEST_F(Naming, RefusesANameThatIsNotUtf8) {
    EXPECT_EQ(error_from([&] { ship.set_name("\xff"); }),
              R"(cannot use "\xff" as a name: it is not valid UTF-8)");
    EXPECT_NE(error_from([&] { ship.create_child("\xc3"); }), "no error");
    EXPECT_EQ(names_of(root.descendants()), "ship");
}

TEST_F(Ids, AreAutomaticSerialsThatAreNeverReused) {
    EXPECT_EQ(ship.id(), "#1");

    ship.destroy();

    EXPECT_EQ(root.create_child().id(), "#2");
    EXPECT_FALSE(scene.find_id("#1"));
}

TEST_F(Ids, ContinueAboveOneThatWasSet) {
    ship.set_id("#500");

    EXPECT_EQ(root.create_child().id(), "#501");
    EXPECT_EQ(scene.find_id("#500"), ship);
}

TEST_F(Ids, DoNotOverflowAfterAHugeOne) {
    ship.set_id("#18446744073709551615");

    EXPECT_EQ(root.create_child().id(), "#2");
    EXPECT_EQ(scene.find_id("#18446744073709551615"), ship);
}

TEST_F(Ids, FindTheNodeByItsLatestOnly) {
    ship.set_id("first");
    ship.set_id("second");

    EXPECT_EQ(scene.find_id("second"), ship);
    EXPECT_FALSE(scene.find_id("first"));
    EXPECT_FALSE(scene.find_id("#1"));
}

TEST_F(Ids, RefuseADuplicate) {
    const Node boat = root.create_child("boat");
    ship.set_id("s1");

    EXPECT_EQ(error_from([&] { boat.set_id("s1"); }),
              R"(cannot give "/boat" the ID "s1": that would duplicate the ID of "/ship")");
    EXPECT_EQ(boat.id(), "#2");
}

TEST_F(Ids, MayBeSetAgainByTheirHolder) {
    EXPECT_EQ(error_from([&] { ship.set_id(ship.id()); }), "no error");
}

TEST_F(Ids, AreSharedOutAmongNodesAndComponents) {
    ship.add<Count>().set_id("c1");

    EXPECT_EQ(error_from([&] { ship.set_id("c1"); }),
              R"(cannot give "/ship" the ID "c1": that would duplicate the ID of the Count of "/ship")");
    EXPECT_FALSE(scene.find_id("c1"));
}

TEST_F(Ids, AreFreedWithTheirNode) {
    ship.set_id("s1");
    ship.add<Count>().set_id("c1");

    ship.destroy();

    EXPECT_TRUE(scene.registry().find_all("s1").empty());
    EXPECT_TRUE(scene.registry().find_all("c1").empty());
}

TEST_F(Ids, CannotBeEmptyOrLookLikeAPathOrAType) {
    EXPECT_EQ(error_from([&] { ship.set_id(""); }), R"(cannot use "" as an ID: it is empty)");
    EXPECT_EQ(error_from([&] { ship.set_id("/a"); }),
              R"(cannot use "/a" as an ID: a reference that starts with "/" is a path)");
    EXPECT_EQ(error_from([&] { ship.set_id("type:A"); }),
              R"(cannot use "type:A" as an ID: IDs that start with "type:" belong to types)");
}

TEST_F(Naming, AComponentKeepsItsNameAndIdWhenReplaced) {
    ship.add<Count>().set_name("crew");
    const std::string id = ship.get<Count>().id();

    const auto replaced = ship.add<Count>(2);

    EXPECT_EQ(replaced.name(), "crew");
    EXPECT_EQ(replaced.id(), id);
}

TEST_F(Naming, AComponentAddedAfterARemovalStartsAfresh) {
    ship.add<Count>().set_name("crew");
    const std::string id = ship.get<Count>().id();

    ship.remove<Count>();
    const auto fresh = ship.add<Count>();

    EXPECT_EQ(fresh.name(), "");
    EXPECT_NE(fresh.id(), id);
}

}  // namespace
