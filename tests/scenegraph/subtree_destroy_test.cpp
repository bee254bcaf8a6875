// A subtree that was built depth first can go a column at a time. Nobody may be able to tell.
#include "support/probes.hpp"

#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::Count;
using support::names_of;
using testing::ElementsAre;

struct Holds {};

class SubtreeDestroy : public testing::Test {
protected:
    Scene scene;
    Node horse = support::counted_child(scene.root(), "horse", 1);
    Node cart = support::counted_child(scene.root(), "cart", 2);
    Node axle = support::counted_child(cart, "axle", 3);
    Node wheel = support::counted_child(axle, "wheel", 4);
    Node seat = support::counted_child(cart, "seat", 5);
    Node barn = support::counted_child(scene.root(), "barn", 6);

    std::string nodes_with_a_count() const {
        std::string names;
        scene.each<const Count>(
            [&](Node node, const Count& /*count*/) { support::append(names, node.name()); });
        return names;
    }
};

TEST_F(SubtreeDestroy, TakesItsComponentsAndNoOthers) {
    const Ref<Count> count = wheel.get<Count>();

    cart.destroy();

    EXPECT_FALSE(count);
    EXPECT_EQ(nodes_with_a_count(), "horse barn");
}

TEST_F(SubtreeDestroy, LeavesNothingToTheNodesThatTakeItsSlots) {
    wheel.set_id("left");
    seat.get<Count>().set_id("seats");

    cart.destroy();

    for (int i = 0; i < 4; ++i) {
        const Node next = scene.root().create_child();
        EXPECT_FALSE(next.first_child());
        EXPECT_FALSE(next.has<Count>());
        EXPECT_EQ(next.name(), "");
    }
    EXPECT_FALSE(scene.find_id("left"));
    EXPECT_NO_THROW(horse.set_id("seats"));
}

TEST_F(SubtreeDestroy, SparesANodeThatHasMovedOut) {
    wheel.set_parent(barn);

    cart.destroy();

    EXPECT_EQ(nodes_with_a_count(), "horse barn wheel");
}

TEST_F(SubtreeDestroy, TakesNodesThatHaveComeSince) {
    horse.set_parent(wheel);
    const Node lamp = cart.create_child("lamp");

    cart.destroy();

    EXPECT_FALSE(lamp);
    EXPECT_EQ(names_of(scene.root().descendants()), "barn");
}

TEST_F(SubtreeDestroy, EndsRelationsIntoIt) {
    relate<Holds>(barn, wheel);

    cart.destroy();

    EXPECT_EQ(targets<Holds>(barn).size(), 0U);
}

TEST_F(SubtreeDestroy, TellsAReaderOfEachNodeLeavesFirst) {
    ChangeReader reader{scene};
    reader.watch_edits({SceneEdit::Kind::destroyed});

    cart.destroy();

    std::vector<Node> told;
    for (const SceneEdit& edit : reader.read().edits) told.push_back(edit.node);
    EXPECT_THAT(told, ElementsAre(wheel, axle, seat, cart));
}

TEST_F(SubtreeDestroy, RunsADestructorWhileTheParentCanStillBeRead) {
    bool parent_had_its_count = false;
    wheel.add(std::shared_ptr<void>{
        nullptr, [&](void* /*nothing*/) { parent_had_its_count = axle && axle.has<Count>(); }});

    cart.destroy();

    EXPECT_TRUE(parent_had_its_count);
}

TEST_F(SubtreeDestroy, LeavesRowsThatALoopMayAskToKeep) {
    using namespace columnar;
    const SceneView view{scene};
    const Row first = view.row(slot_of(cart));

    cart.destroy();

    with_subtree_rows(scene.root(), {}, [&](const SubtreeRows& rows) { EXPECT_EQ(rows.runs().size(), 2U); });
    for (int i = 0; i < 300; ++i) barn.create_child();  // A small scene is walked node by node.
    with_subtree_rows(
        scene.root(), {},
        [&](const SubtreeRows& rows) {
            EXPECT_EQ(rows.runs().size(), 1U);
            EXPECT_EQ(rows.dead(block_of(first)), mask_between(first, first + 4));
        },
        DeadRows::may_stay);
}

}  // namespace
