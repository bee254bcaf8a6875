#include "support/errors.hpp"
#include "support/probes.hpp"

#include <bough/scenegraph/columnar/scene_view.hpp>

#include <gtest/gtest.h>

#include <limits>
#include <unordered_set>
#include <utility>

namespace {

using namespace bough;
using namespace support;

TEST(NodeHandle, StartsFalse) {
    const Node empty;

    EXPECT_FALSE(empty);
    EXPECT_EQ(error_from([&] { empty.name(); }),
              "cannot use this Node: it is empty, as when find comes back false");
}

TEST(NodeHandle, ThrowsOnceItsNodeIsDestroyed) {
    Scene scene;
    const Node node = scene.root().create_child();

    node.destroy();

    EXPECT_FALSE(node.alive());
    EXPECT_EQ(error_from([&] { node.create_child(); }), "cannot use this Node: it has been destroyed");
    EXPECT_EQ(error_from([&] { visited(node); }), "cannot use this Node: it has been destroyed");
}

TEST(NodeHandle, StaysFalseWhenNewScenesFollowItsOwn) {
    const Node orphan = Scene{}.root().create_child();

    for (int i = 0; i < 10; ++i) {
        const Scene next;
        ASSERT_NE(next.root().create_child(), orphan);
        ASSERT_FALSE(orphan);
    }

    EXPECT_EQ(error_from([&] { orphan.name(); }), "cannot use this Node: its scene has been destroyed");
}

TEST(NodeHandle, StaysFalseThroughSeventyThousandReusesOfItsSlot) {
    Scene scene;
    const Node dead = scene.root().create_child();
    dead.destroy();

    for (int i = 0; i < 70'000; ++i) {
        const Node next = scene.root().create_child();
        ASSERT_EQ(columnar::slot_of(next), columnar::slot_of(dead));
        ASSERT_FALSE(dead);
        next.destroy();
    }
}

TEST(NodeHandle, ASlotIsRetiredBeforeItsGenerationWrapsRound) {
    detail::Tree tree{std::numeric_limits<detail::Generation>::max() - 2};
    const auto use_once = [&] {
        tree.prepare_slot();
        const detail::Slot slot = tree.add_child(1, columnar::root_slot);
        tree.unlink(slot);
        tree.vacate(slot);
        return slot;
    };

    const detail::Slot first = use_once();

    EXPECT_EQ(use_once(), first);
    EXPECT_NE(use_once(), first);
}

TEST(NodeHandle, DiffersFromItsCounterpartInAnotherScene) {
    const Scene one;
    const Scene other;

    const std::unordered_set<Node> roots{one.root(), other.root(), one.root()};

    EXPECT_EQ(roots.size(), 2U);
}

TEST(MovedScene, TakesItsHandlesAlong) {
    Scene first;
    const auto count = first.root().create_child("ship").add<Count>(3);

    const Scene second{std::move(first)};

    EXPECT_EQ(count->value, 3);
    EXPECT_EQ(second.find("/ship"), count.node());
    EXPECT_EQ(&count.node().scene(), &second);
}

TEST(MovedScene, CannotBeUsed) {
    Scene first;

    const Scene second{std::move(first)};

    // NOLINTNEXTLINE(bugprone-use-after-move, clang-analyzer-cplusplus.Move): that is the test.
    EXPECT_EQ(error_from([&] { first.root(); }), "cannot use this Scene: it has been moved from");
}

TEST(RefHandle, StartsFalse) {
    const Ref<Count> empty;

    EXPECT_FALSE(empty);
    EXPECT_EQ(error_from([&] { return empty->value; }), "cannot use this Ref<Count>: it is empty");
}

TEST(RefHandle, StaysFalseAfterRemoveAndAdd) {
    Scene scene;
    const Node ship = scene.root().create_child("ship");
    const auto old = ship.add<Count>(1);

    ship.remove<Count>();
    const auto fresh = ship.add<Count>(2);

    EXPECT_FALSE(old);
    EXPECT_EQ(fresh->value, 2);
    EXPECT_EQ(error_from([&] { return old->value; }),
              R"(cannot use this Ref<Count>: the component was removed from "/ship")");
}

TEST(RefHandle, SurvivesARemovalFromAnotherNode) {
    Scene scene;
    const auto kept = scene.root().add<Count>(1);

    counted_child(scene.root(), "other").remove<Count>();

    EXPECT_EQ(kept->value, 1);
}

TEST(RefHandle, DiesWithItsNode) {
    Scene scene;
    const auto count = scene.root().create_child().add<Count>();

    count.node().destroy();
    counted_child(scene.root(), "successor");

    EXPECT_FALSE(count);
    EXPECT_EQ(error_from([&] { count.node(); }),
              "cannot use this Ref<Count>: its node or its scene has been destroyed");
}

TEST(RefHandle, DiesWithItsScene) {
    const auto count = Scene{}.root().add<Count>();

    EXPECT_FALSE(count);
}

TEST(RefHandle, ConvertsToConst) {
    Scene scene;

    const Ref<const Count> count = scene.root().add<Count>();

    EXPECT_EQ(count, scene.root().get<const Count>());
}

TEST(RefHandle, FollowsItsComponentWhenThatMoves) {
    Scene scene;
    const auto count = scene.root().create_child().add<Count>(42);
    const Count* before = &*count;

    for (int i = 0; i < 3000; ++i) counted_child(scene.root(), "").move_before(scene.root().first_child());
    visited(scene.root());

    EXPECT_NE(&*count, before);
    EXPECT_EQ(count->value, 42);
}

TEST(Ranges, IteratorsFromTwoCallsMakeOneRange) {
    const Scene scene;
    const Node cart = scene.root().create_child("cart");
    const Node axle = cart.create_child("axle");
    const Node wheel = cart.create_child("wheel");

    const std::vector<Node> parts(cart.children().begin(), cart.children().end());
    const auto first = cart.descendants().begin();

    EXPECT_EQ(parts, (std::vector{axle, wheel}));
    EXPECT_EQ(*std::next(first), wheel);
    EXPECT_EQ(std::find(cart.children().begin(), cart.children().end(), cart), cart.children().end());
}

}  // namespace
