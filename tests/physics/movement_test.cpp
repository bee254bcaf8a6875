#include "support/arena.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::error_from;
using testing::HasSubstr;

class Movement : public support::Arena {};

TEST_F(Movement, AFastBodyStopsFlushAndBothSidesAreToldOnce) {
    const Node body = mover({0, 0}, {5000, 0});
    const Node thin = wall({5, 0}, {0.01F, 4});

    run(ContinuousPhysics{}, 3, 1);

    EXPECT_PLACE(body, 4.49F, 0);
    EXPECT_EQ(speed(body), glm::vec2{0});
    ASSERT_EQ(met(body).size(), 1U);
    ASSERT_EQ(met(thin).size(), 1U);
    EXPECT_EQ(met(body)[0].other, thin);
    EXPECT_EQ(met(body)[0].normal, glm::vec2(-1, 0));
    EXPECT_EQ(met(thin)[0].normal, glm::vec2(1, 0));
    EXPECT_NEAR(met(body)[0].point.x, 4.99F, 1e-6F);
}

TEST_F(Movement, AThousandTilesAreAsSmoothAsOneBoxOnEverySideFromAnyStart) {
    for (const glm::vec2 along : {glm::vec2{1, 0}, glm::vec2{0, 1}}) {
        scene = Scene{};
        const glm::vec2 across = 1.0F - along;
        for (int i = 0; i < 1000; ++i) wall(along * (0.1F * static_cast<float>(i)), glm::vec2{0.05F});
        std::vector<std::pair<Node, glm::vec2>> ends;
        for (const float side : {1.0F, -1.0F}) {
            for (const float start : {0.0F, 0.05F, 0.137F}) {
                for (const Collider& shape : {Collider::box({0.25F, 0.25F}), Collider::circle(0.25F)}) {
                    const glm::vec2 from = along * start + across * side * 0.3F;
                    ends.emplace_back(mover(from, along * 9.0F - across * side * 5.0F, shape),
                                      from + along * 90.0F);
                }
            }
        }

        run(SimplePhysics{}, 300, 1.0F / 30);

        for (const auto& [node, end] : ends)
            EXPECT_LT(glm::distance(place(node), end), 2e-3F) << place(node).x << ", " << place(node).y;
    }
}

TEST_F(Movement, AnExactlyDiagonalHitOnACornerLandsOnTop) {
    const Node body = mover({-2, 2}, {1, -1});
    wall({0, 0});

    run(SimplePhysics{}, 1, 1.5F);

    EXPECT_PLACE(body, -0.5F, 1);
}

TEST_F(Movement, TouchingIsNotOverlappingAndThereIsNoMargin) {
    const Node grazer = mover({-3, 1}, {6, 0});
    const Node clipper = mover({-3, -0.9999F}, {6, 0});
    const Node neighbour = mover({3, 2}, {0, 0});
    wall({0, 0});

    run(ContinuousPhysics{}, 1, 1);

    EXPECT_EQ(place(grazer), glm::vec2(3, 1));
    EXPECT_TRUE(met(grazer).empty() && met(neighbour).empty());
    EXPECT_EQ(place(clipper).x, -1);
}

TEST_F(Movement, ABodyInsideWallsLeavesByTheShortestWayThatIsFree) {
    const Node centred = mover({20, 0}, {0, 0});
    wall({20, 0});
    const Node squeezed = mover({0.1F, 3}, {0, 0});
    wall({-2.4F, 0}, {2, 4});
    wall({2.4F, 0}, {2, 4});  // The passage is narrower than the body.
    const Node ball = mover({40.6F, 0.8F}, {0, 0}, Collider::circle(1));
    thing({40, 0}, Collider::circle(1)).add<Wall>();

    run(ContinuousPhysics{}, 1, 0.1F);

    EXPECT_PLACE(centred, 20, 1);
    EXPECT_PLACE(squeezed, 0.1F, 4.5F);
    EXPECT_PLACE(ball, 41.2F, 1.6F);
}

TEST_F(Movement, ABodyDeepInAMassOfTilesGetsOut) {
    map(std::vector(301, std::string(301, '#')));
    const Node body = mover({140.5F, -150.5F}, {0, 0});

    run(SimplePhysics{}, 1, 0.1F);

    EXPECT_PLACE(body, -0.5F, -150.5F);
}

TEST_F(Movement, WallsAreWhereTheHierarchyPutsThemNow) {
    const Node room = scene.root().create_child();
    room.add<Transform>(glm::vec3{3, 0, 0})->scale = glm::vec3{2};
    const Node barrier = wall({1, 0});
    barrier.set_parent(room);
    const Node body = mover({0, 0}, {9, 0});
    const auto reach = [&] {
        run(SimplePhysics{}, 1, 1);
        return std::exchange(body.get<Transform>()->translation.x, 0);
    };

    EXPECT_EQ(reach(), 3.5F);
    room.get<Transform>()->translation.x = 4;
    EXPECT_EQ(reach(), 4.5F);
    room.set_enabled(false);
    EXPECT_EQ(reach(), 9);
    barrier.set_parent(scene.root());
    EXPECT_EQ(reach(), 0);
    barrier.destroy();
    EXPECT_EQ(reach(), 9);
}

TEST_F(Movement, MoversPassThroughEachOtherUnlessBothAreSolidAndMasksFilterPairs) {
    const Node fast = mover({-50, 0}, {100, 0});
    const Node slow = mover({0, 0}, {0, 0});
    const Node ghost = mover({-50, 0.2F}, {100, 0});
    ghost.get<Collider>()->mask = 2;
    const Node left = mover({0, 10}, {0, 0}).add<Solid>().node();
    const Node right = mover({0.5F, 10}, {0, 0}).add<Solid>().node();
    wall({1.6F, 10});

    run(SimplePhysics{}, 1, 1);

    EXPECT_PLACE(fast, 50, 0);
    EXPECT_EQ(met(slow).size(), 1U);
    EXPECT_TRUE(met(ghost).empty());
    EXPECT_PLACE(left, -0.4F, 10);
    EXPECT_PLACE(right, 0.6F, 10);
}

TEST_F(Movement, APairHandlerGetsItsTypesInEitherOrderAndMayDestroyAndSpawn) {
    struct Player {
        int coins = 0;
    };
    struct Coin {};
    struct Pickups : CollisionSystem<Pickups, Pair<Player, const Coin>> {
        static void collide(Player& player, const Coin& /*coin*/, const Collision& collision) {
            ++player.coins;
            collision.other.destroy();
            collision.self.create_child("sparkle");
        }
    };
    mover({-3, 0}, {3, 0}).add<Coin>();
    const auto first = mover({0, 0}, {0, 0}).add<Player>();
    const auto second = mover({0, 0.1F}, {0, 0}).add<Player>();
    thing({0.5F, 0}).add<Coin>();
    Pickups pickups;

    run(SimplePhysics{}, 1, 1);
    traverse(scene.root(), pickups);
    traverse(scene.root(), pickups);

    EXPECT_EQ(first->coins, 2);
    EXPECT_EQ(second->coins, 0);
    EXPECT_TRUE(entities_with<Coin>(scene).empty());
}

TEST_F(Movement, PointBoxAndRayQueriesFindCollidersAndTiles) {
    const Node tiles = map({"  ##", "  ##"});
    const Node huge = wall({0, 1000}, {5000, 1});
    const Node ball = thing({-4, -1}, Collider::circle(1));

    EXPECT_THAT(colliders_at(scene, {3, -1}), testing::ElementsAre(tiles));
    EXPECT_TRUE(colliders_at(scene, {-3.2F, -0.2F}).empty());
    EXPECT_THAT(colliders_in(scene, {-4, -2}, {9, 1000}), testing::UnorderedElementsAre(tiles, huge, ball));
    const RayHit seam = cast_ray(scene, {0, -1}, {50, -1}).value_or(RayHit{});
    EXPECT_EQ(seam.node, tiles);
    EXPECT_NEAR(seam.distance, 2, 1e-5F);
    EXPECT_EQ(cast_ray(scene, {-9, -1}, {50, -1}).value_or(RayHit{}).node, ball);
    EXPECT_FALSE(cast_ray(scene, {-9, -1}, {50, -1}, 2));
}

TEST_F(Movement, WhatCannotBeSimulatedIsNamed) {
    const Node body = mover({0, 0}, {1, 0}, Collider{});
    body.set_name("dot");
    EXPECT_THAT(error_from([&] { run(SimplePhysics{}, 1, 1); }),
                HasSubstr(R"(cannot simulate "/dot": its Collider needs half_extents or a radius)"));

    body.get<Collider>()->radius = 1;
    body.get<Velocity>()->linear.x = std::nanf("");
    EXPECT_THAT(error_from([&] { run(SimplePhysics{}, 1, 1); }),
                HasSubstr("its Velocity is not a finite number"));

    body.destroy();
    map({" "}).parent().get<TileMap>()->orientation = "isometric";
    EXPECT_THAT(error_from([&] { run(DiscretePhysics{}, 1, 1); }), HasSubstr("the map is isometric"));
}

}  // namespace
