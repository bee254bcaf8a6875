#include "support/arena.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <numbers>

namespace {

using namespace bough;

class OnAGrid : public support::Arena {
protected:
    Node walker(Tile tile, float tiles_a_second = 1) {
        const Node node = scene.root().create_child();
        node.add<Transform>(glm::vec3{centre_of(scene, tile), 0});
        node.add<GridMover>(tiles_a_second);
        node.add<support::Diary>();
        return node;
    }

    std::string events() {
        std::string text;
        for (const GridEvent& event : reader.read(scene))
            text += "bne"[static_cast<int>(event.kind)] + std::to_string(event.to.x) + ' ';
        return text;
    }

    Node walls = map({"     ",  //
                      "  #  ",  //
                      "  #  "})
                     .add<support::Diary>()
                     .node();
    EventReader<GridEvent> reader;
};

TEST_F(OnAGrid, AMoveGlidesAndReportsItsBeginningTheNewTileAndItsEndOnceEach) {
    const Node node = walker({0, 0});

    ASSERT_TRUE(begin_move(node, {1, 0}));
    EXPECT_FALSE(begin_move(node, {0, 1}));
    run(DiscretePhysics{}, 24, 1.0F / 60);
    EXPECT_PLACE(node, 0.9F, -0.5F);
    EXPECT_EQ(tile_of(node), (Tile{0, 0}));
    run(DiscretePhysics{}, 12, 1.0F / 60);
    EXPECT_THAT(movers_on(scene, {1, 0}), testing::ElementsAre(node));
    run(DiscretePhysics{}, 24, 1.0F / 60);

    EXPECT_PLACE(node, 1.5F, -0.5F);
    EXPECT_EQ(events(), "b1 n1 e1 ");
}

TEST_F(OnAGrid, ADiagonalTakesTheRootOfTwoAsLongAndLeftoverTimeGoesToTheNextMove) {
    for (const int steps : {1, 30, 144}) {
        const Node node = walker({0, 1}, 2);
        node.get<GridMover>()->route = {{1, 0}, {2, 0}, {3, 0}};

        run(DiscretePhysics{}, steps, (std::numbers::sqrt2_v<float> + 1.25F) / 2 / static_cast<float>(steps));

        EXPECT_PLACE(node, 2.75F, -0.5F);
        node.destroy();
    }
}

TEST_F(OnAGrid, TheMoverThatHitTheWallIsTheOneToldAndNoDiagonalCutsACorner) {
    const Node bystander = walker({0, 0});
    const Node blocked = walker({1, 1});

    EXPECT_FALSE(begin_move(blocked, {1, -1}));
    EXPECT_FALSE(begin_move(bystander, {-1, 0}));

    ASSERT_EQ(met(walls).size(), 1U);
    EXPECT_EQ(met(walls)[0].other, blocked);
    EXPECT_EQ(met(blocked).at(0).other, walls);
    EXPECT_EQ(met(bystander).at(0).other, walls.parent());
    EXPECT_THAT(adjacent_tiles(scene, {1, 1}),
                testing::UnorderedElementsAre(Tile{0, 0}, Tile{1, 0}, Tile{0, 1}, Tile{0, 2}, Tile{1, 2}));
}

TEST_F(OnAGrid, TheRulesSetDiagonalsEasingAndTheSwitchPoint) {
    scene.add_resource<GridRules>(false, Easing::quad_in, 0.25F);
    const Node node = walker({0, 0});
    EXPECT_FALSE(begin_move(node, {1, 1}));
    node.get<GridMover>()->heading = {1, 0};

    run(DiscretePhysics{}, 1, 0.3F);
    EXPECT_PLACE(node, 0.59F, -0.5F);
    EXPECT_EQ(tile_of(node), (Tile{1, 0}));

    DiscretePhysics own;
    own.easing = [](float /*progress*/) { return 0.75F; };
    run(std::move(own), 1, 0.1F);
    EXPECT_PLACE(node, 1.25F, -0.5F);
}

TEST_F(OnAGrid, EveryEasingRunsFromZeroToOneWithoutAJump) {
    for (int easing = 0; easing <= static_cast<int>(Easing::bounce_in_out); ++easing) {
        float last = 0;
        for (int i = 0; i <= 1000; ++i) {
            const float next = ease(static_cast<Easing>(easing), static_cast<float>(i) / 1000);
            ASSERT_NEAR(std::exchange(last, next), next, 0.02F) << easing << " at " << i;
        }
        EXPECT_EQ(last, 1);
    }
}

TEST_F(OnAGrid, WhoEntersATileMeetsThoseOnItOnce) {
    const Node resident = walker({1, 0});
    const Node coin = thing(centre_of(scene, {2, 0}), Collider::circle(0.2F));
    run(DiscretePhysics{}, 1, 0.1F);
    walker({0, 0}).get<GridMover>()->heading = {1, 0};

    run(DiscretePhysics{}, 40, 0.1F);

    EXPECT_EQ(met(resident).size(), 1U);
    EXPECT_EQ(met(coin).size(), 1U);
}

TEST_F(OnAGrid, TheRouteIsTheShortestAndThereMayBeNone) {
    const std::vector<Tile> around{{1, 1}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}};

    EXPECT_EQ(find_route(scene, {1, 2}, {3, 2}), around);
    EXPECT_EQ(find_route(scene, {3, 0}, {4, 1}), (std::vector<Tile>{{4, 1}}));
    EXPECT_EQ(find_route(scene, {1, 2}, {1, 2}), std::vector<Tile>{});
    EXPECT_EQ(find_route(scene, {1, 2}, {2, 2}), std::nullopt);
    wall(centre_of(scene, {2, 0}));
    EXPECT_EQ(find_route(scene, {1, 2}, {3, 2}), std::nullopt);
}

TEST_F(OnAGrid, ItNeedsOneMap) {
    walker({0, 0});
    walls.parent().destroy();

    EXPECT_EQ(support::error_from([&] { run(DiscretePhysics{}, 1, 1); }),
              "a grid needs one TileMap in the scene, and there are 0");
}

}  // namespace
