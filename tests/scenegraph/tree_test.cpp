#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <ranges>

namespace {

using namespace bough;
using namespace support;

static_assert(std::ranges::bidirectional_range<NodeRange>);

class Tree : public testing::Test {
protected:
    Scene scene;
    Node room = scene.root().create_child("room");
    Node chair = room.create_child("chair");
    Node table = room.create_child("table");
    Node lamp = room.create_child("lamp");
    Node cup = table.create_child("cup");
};

TEST_F(Tree, SizeLeavesOutTheRoot) { EXPECT_EQ(scene.size(), 5U); }

TEST_F(Tree, TheRootHasNoParent) { EXPECT_FALSE(scene.root().parent()); }

TEST_F(Tree, ChildOrderSurvivesComponentChanges) {
    lamp.add<Count>();
    chair.add<Count>();
    chair.remove<Count>();

    EXPECT_EQ(names_of(room.children()), "chair table lamp");
}

TEST_F(Tree, ChildOrderSurvivesASiblingsRemoval) {
    chair.destroy();
    room.create_child("rug");

    EXPECT_EQ(names_of(room.children()), "table lamp rug");
}

TEST_F(Tree, DestroyingANodeTakesItsSubtree) {
    room.destroy();

    EXPECT_FALSE(chair);
    EXPECT_FALSE(cup);
    EXPECT_EQ(scene.size(), 0U);
}

TEST_F(Tree, SetParentMakesALastChildAndBringsTheSubtree) {
    table.set_parent(room);

    EXPECT_EQ(names_of(room.descendants()), "chair lamp table cup");
}

TEST_F(Tree, RefusesACycleAndStaysAsItWas) {
    EXPECT_EQ(
        error_from([&] { room.set_parent(cup); }),
        R"(cannot move "/room" under "/room/table/cup": that would make a cycle; move "/room/table/cup" out first)");
    EXPECT_EQ(names_of(scene.root().descendants()), "room chair table cup lamp");
}

TEST_F(Tree, RefusesANodeAsItsOwnParent) {
    EXPECT_EQ(error_from([&] { room.set_parent(room); }),
              R"(cannot move "/room" under "/room": a node that is its own parent would make a cycle)");
}

TEST_F(Tree, RefusesToMoveTheRoot) {
    EXPECT_EQ(error_from([&] { scene.root().set_parent(room); }),
              R"(cannot move "/" under "/room": the root cannot be moved)");
}

TEST_F(Tree, RefusesToDestroyTheRoot) {
    EXPECT_EQ(error_from([&] { scene.root().destroy(); }),
              "cannot destroy the root: destroy its children, or the Scene");
}

TEST_F(Tree, RefusesAParentInAnotherScene) {
    const Scene other;

    EXPECT_EQ(error_from([&] { room.set_parent(other.root()); }),
              R"(cannot move "/room" under "/": they are in different scenes)");
}

TEST_F(Tree, MoveBeforeCanMakeAFirstChild) {
    lamp.move_before(chair);

    EXPECT_EQ(names_of(room.children()), "lamp chair table");
}

TEST_F(Tree, MoveAfterCanMakeALastChild) {
    chair.move_after(lamp);
    room.create_child("rug");

    EXPECT_EQ(names_of(room.children()), "table lamp chair rug");
}

TEST_F(Tree, MovingANodeToWhereItIsChangesNothing) {
    table.move_after(chair);
    table.move_before(lamp);
    table.move_before(table);

    EXPECT_EQ(names_of(room.children()), "chair table lamp");
}

TEST_F(Tree, RefusesToMoveBesideANodeOfAnotherParent) {
    EXPECT_EQ(
        error_from([&] { cup.move_before(lamp); }),
        R"(cannot move "/room/table/cup" before "/room/lamp": they are not siblings; use set_parent first)");
}

TEST_F(Tree, SortingChildrenIsStable) {
    room.sort_children([](Node left, Node right) { return left.name().size() < right.name().size(); });

    EXPECT_EQ(names_of(room.children()), "lamp chair table");
}

TEST_F(Tree, AComparisonThatThrowsLeavesTheOrderAlone) {
    const auto fail = [](Node, Node) -> bool { throw Error("failed"); };

    EXPECT_EQ(error_from([&] { room.sort_children(fail); }), "failed");
    EXPECT_EQ(names_of(room.children()), "chair table lamp");
}

TEST_F(Tree, AncestorsRunFromTheParentToTheRoot) {
    const NodeRange ancestors = cup.ancestors();

    EXPECT_EQ(ancestors.size(), 3U);
    EXPECT_EQ(ancestors.front(), table);
    EXPECT_EQ(ancestors.back(), scene.root());
}

TEST_F(Tree, AnEmptyRangeHasAFalseFrontAndBack) {
    EXPECT_FALSE(cup.children().front());
    EXPECT_FALSE(cup.children().back());
}

TEST_F(Tree, RangesWorkWithStandardAlgorithms) {
    const NodeRange nodes = room.descendants();

    EXPECT_EQ(*std::ranges::find(nodes, "cup", &Node::name), cup);
    EXPECT_EQ(std::ranges::count(nodes, room, &Node::parent), 3);
}

TEST_F(Tree, RangesWorkWithStandardViews) {
    const auto is_leaf = [](Node node) { return !node.first_child(); };

    EXPECT_EQ(names_of(room.descendants() | std::views::filter(is_leaf) | std::views::reverse),
              "lamp cup chair");
}

TEST_F(Tree, ALoopOverChildrenMayDestroyEachOfThem) {
    for (const Node child : room.children()) child.destroy();

    EXPECT_TRUE(room.children().empty());
}

TEST_F(Tree, ALoopOverChildrenSkipsThoseThatLeftAndThoseThatCame) {
    std::string log;

    for (const Node child : room.children()) {
        append(log, child.name());
        table.set_parent(chair);
        room.create_child("new");
    }

    EXPECT_EQ(log, "chair lamp");
}

}  // namespace
