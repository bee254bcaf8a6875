#include "support/errors.hpp"
#include "support/probes.hpp"

#include <bough/scenegraph/columnar/relation_table.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>
#include <bough/scenegraph/subtree_builder.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;
using namespace columnar;
using support::Count;
using support::Weight;
using testing::ElementsAre;

class Columnar : public testing::Test {
protected:
    Scene scene;
    Node cart = support::counted_child(scene.root(), "cart", 1);
    Node horse = support::counted_child(scene.root(), "horse", 2);
    Node wheel = support::counted_child(cart, "wheel", 3);
    SceneView view{scene};
};

TEST_F(Columnar, TheRowsOfASubtreeAreInPreOrderWithTheirDepths) {
    horse.create_child("shoe").set_enabled(false);
    std::string log;

    with_subtree_rows(scene.root(), {}, [&](const SubtreeRows& rows) {
        EXPECT_TRUE(scene.frozen());
        for (const columnar::Run& run : rows.runs()) {
            for (Row row = run.begin; row < run.end; ++row)
                support::append(log, view.node(view.slot(row)).name() +
                                         std::to_string(rows.depths()[row] + run.depth_shift));
        }
    });

    EXPECT_EQ(log, "0 cart1 wheel2 horse1");
}

TEST_F(Columnar, WhatIsAddedWhileFrozenIsContainedButNotShown) {
    const auto weights = view.column<Weight>();

    scene.freeze([&] {
        wheel.add<Weight>(7);
        EXPECT_EQ(weights.find(view.row(slot_of(wheel)))->grams, 7);
        EXPECT_FALSE(weights.shows(view.row(slot_of(wheel))));
    });

    EXPECT_TRUE(weights.shows(view.row(slot_of(wheel))));
}

TEST_F(Columnar, AColumnThatTheSceneLacksIsEmptyAndStaysUnregistered) {
    const auto weights = view.column<const Weight>();

    EXPECT_EQ(weights.size(), 0U);
    EXPECT_EQ(weights.find(1), nullptr);
    EXPECT_EQ(weights.next_shown(0, 4), 4U);
    EXPECT_EQ(scene.registry().find_type("Weight"), nullptr);
}

TEST_F(Columnar, AWriteReachesTheFeedOnceItIsMarked) {
    ChangeReader reader{scene};
    reader.watch_writes<Count>();
    reader.mark_read();
    const auto counts = view.column<Count>();
    const Row row = view.row(slot_of(horse));

    counts.at(row).value = 9;
    EXPECT_TRUE(reader.read().written.empty());
    counts.mark_written(block_of(row), mask_of(row) | mask_of(0));
    counts.mark_written(100, all_rows);

    EXPECT_THAT(reader.read().written, ElementsAre(horse));
    EXPECT_EQ(horse.get<const Count>()->value, 9);
}

TEST_F(Columnar, ASnapshotOfARelationIgnoresLaterEdits) {
    define_relation(scene.registry(), "Pulls");
    relate(horse, "Pulls", cart);

    scene.freeze([&] {
        const auto links = relation_snapshot(scene, "Pulls");
        relate(horse, "Pulls", wheel);
        EXPECT_THAT(links->forward().neighbours(slot_of(horse)), ElementsAre(slot_of(cart)));
    });

    EXPECT_THAT(targets(horse, "Pulls"), ElementsAre(cart, wheel));
}

TEST_F(Columnar, ABuildThatThrowsLeavesNothing) {
    const auto fail = [&](SubtreeBuilder& builder) {
        builder.create(builder.create(cart, "axle", ""), "pin", "p").add<Weight>();
        throw Error("no wood");
    };

    EXPECT_EQ(support::error_from([&] { SubtreeBuilder::build(cart, fail); }), "no wood");

    EXPECT_EQ(scene.size(), 3U);
    EXPECT_FALSE(scene.find_id("p"));
}

TEST_F(Columnar, AFeaturesStateIsMadeOnceAndMovesWithTheScene) {
    struct Census {
        explicit Census(const Scene& of) : nodes{of.size()} {}
        std::size_t nodes;
    };
    const Census* first = &scene.state<Census>();
    wheel.destroy();

    const Scene moved = std::move(scene);

    EXPECT_EQ(&moved.state<Census>(), first);
    EXPECT_EQ(first->nodes, 3U);
    EXPECT_EQ(Scene{}.state<Census>().nodes, 0U);
}

TEST_F(Columnar, ABuildThatThrowsEndsItsRefsAndRepeatsNoId) {
    const Node empty = horse.create_child();
    Ref<Weight> weight;
    Node bystander;
    const auto fail = [&](SubtreeBuilder& builder) {
        weight = builder.stand_in_for_root("", "").add<Weight>();
        bystander = cart.create_child();
        builder.create(cart, "axle", "");
    };

    EXPECT_EQ(support::error_from([&] { SubtreeBuilder::build(empty, fail); }),
              R"(cannot build under "/cart": it is no part of what is being built under "/horse/[0]")");

    EXPECT_FALSE(weight);
    EXPECT_NE(cart.create_child().id(), bystander.id());
}

TEST_F(Columnar, ABuildRefusesAParentThatComesLater) {
    const auto fail = [](SubtreeBuilder& builder) { builder.create_many(2, std::array<Row, 2>{1, no_row}); };

    EXPECT_EQ(support::error_from([&] { SubtreeBuilder::build(cart, fail); }),
              "cannot create these nodes: each needs an earlier one, or no_row, as its parent");
}

TEST_F(Columnar, ANodeThatHasOnlyALinkIsNotEmpty) {
    const Node hitch = cart.create_child();
    std::vector<bool> answers;
    const auto ask = [&](SubtreeBuilder& builder) { answers.push_back(builder.under_is_empty()); };
    define_relation(scene.registry(), "Pulls");

    relate(horse, "Pulls", hitch);
    SubtreeBuilder::build(hitch, ask);
    unrelate(horse, "Pulls", hitch);
    SubtreeBuilder::build(hitch, ask);

    EXPECT_THAT(answers, ElementsAre(false, true));
}

}  // namespace
