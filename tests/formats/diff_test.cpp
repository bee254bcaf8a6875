#include "support/files.hpp"

#include <bough/formats/diff.hpp>

#include <gtest/gtest.h>

namespace {

using namespace bough;

std::string differences(const Scene& before, const Scene& after) {
    std::ostringstream text;
    for (const Difference& difference : diff(before.root(), after.root())) text << difference << '\n';
    return text.str();
}

Scene typed(const std::string& nodes) {
    Scene scene;
    support::load_text(
        R"({"bough": 1, "types": {"Likes": "relation", "Aim": {"at": "node"}}, "nodes": [)" + nodes + "]}",
        scene.root());
    return scene;
}

TEST(Diff, ListsNodesAddedRemovedAndMovedAndFieldsChanged) {
    const Scene before = typed(
        R"({"name": "ship", "components": {"RigidBody": {}}, "children": [{"name": "mast"}, {"name": "crate"}]},
                                  {"name": "dock"}, {"name": "rock"})");
    const Scene after;
    support::load_text(support::saved(before.root()), after.root());
    after.at("/ship/crate").set_parent(after.at("/dock"));
    after.at("/ship/mast").destroy();
    after.at("/ship").get<RigidBody>()->mass = 0;
    after.at("/ship").create_child("flag");
    after.at("/dock").add<Velocity>();
    relate(after.at("/dock"), "Likes", after.at("/ship"));
    after.at("/rock").set_name("reef");

    EXPECT_EQ(differences(before, after),
              "removed /ship/mast\n"
              "changed /ship: RigidBody.mass 100 -> 0\n"
              "added   /ship/flag\n"
              "changed /dock: gained Likes /ship\n"
              "changed /dock: gained Velocity\n"
              "moved   /ship/crate -> /dock/crate\n"
              "changed /reef: name \"rock\" -> \"reef\"\n");
}

TEST(Diff, ALineTypedInAtTheTopShiftsNoOtherNode) {
    const std::string cart =
        R"({"name": "cart", "components": {"Aim": {"at": "/cart/wheel[1]"}}, "children": [
                                    {"name": "wheel", "components": {"RigidBody": {"mass": 1}}}, {"name": "wheel"}]})";

    EXPECT_EQ(differences(typed(cart), typed(R"({"name": "new"}, )" + cart)), "added   /new\n");
}

TEST(Diff, TellsWhichOfTwoNamesakesWasDeletedAndNoticesAnotherOrder) {
    const std::string second = R"({"id": "#2", "name": "wheel", "components": {"RigidBody": {}}})";
    const Scene before = typed(R"({"id": "#1", "name": "wheel"}, )" + second + R"(, {"id": "x"})");

    EXPECT_EQ(differences(before, typed(R"({"id": "x"}, )" + second)),
              "removed /wheel\nchanged /: its children are in another order\n");
}

}  // namespace
