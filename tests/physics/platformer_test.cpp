#include "support/arena.hpp"

namespace {

using namespace bough;

class Platformer : public support::Arena {
protected:
    Node ground = wall({0, -1}, {500, 0.5F});  // A body rests on it at y = 0.
};

TEST_F(Platformer, RunningAndJumpingGoAsFarAndAsHighAtAnyFrameRate) {
    for (const int rate : {30, 60, 144}) {
        const Node body = mover({0, 0}, {4, 0});
        ASSERT_TRUE(jump(body, 9.81F / 2));

        run(PlatformerPhysics{}, rate / 2, 1.0F / static_cast<float>(rate));
        EXPECT_PLACE(body, 2, 9.81F / 8);
        run(PlatformerPhysics{}, rate, 1.0F / static_cast<float>(rate));

        EXPECT_PLACE(body, 6, 0);
        EXPECT_EQ(speed(body), glm::vec2(4, 0));
        EXPECT_EQ(floor_under(body), ground);
    }
}

TEST_F(Platformer, FallingBesideAPillarWhilePushingIntoItGainsNoHeight) {
    for (int y = 0; y < 9; ++y) wall({1, y});
    const Node pushing = mover({0, 7}, {20, 0});
    const Node free = mover({-9, 7}, {0, 0});

    for (int step = 0; step < 90; ++step) {
        run(PlatformerPhysics{}, 1, 1.0F / 60);
        ASSERT_NEAR(place(pushing).y, place(free).y, 1e-5F);
        ASSERT_EQ(can_jump(pushing), place(pushing).y == 0);
    }
}

TEST_F(Platformer, AirJumpsAreCountedAndComeBackOnLanding) {
    const Node body = mover({0, 0}, {0, 0});
    body.add<Jumper>(1);

    for (int round = 0; round < 2; ++round) {
        for (const bool allowed : {true, true, false}) {
            EXPECT_EQ(jump(body, 5), allowed);
            run(PlatformerPhysics{}, 5, 0.02F);
        }
        run(PlatformerPhysics{}, 100, 0.02F);
    }
}

TEST_F(Platformer, ACeilingEndsAJump) {
    wall({0, 1.5F});
    const Node body = mover({0, 0}, {0, 20});

    run(PlatformerPhysics{}, 1, 0.05F);

    EXPECT_PLACE(body, 0, 0.5F);
    EXPECT_EQ(speed(body).y, 0);
}

TEST_F(Platformer, AOneWayLedgeBlocksOnlyWhatBeganAboveItAndComesDown) {
    wall({0, 2}, {2, 0.25F}).add<OneWay>();
    const Node from_below = mover({0, 0}, {0, 9});
    const Node not_high_enough = mover({1, 0}, {0, 7});
    const Node by_a_toe = mover({2.499F, 5}, {0, 0});
    const Node from_the_side = mover({-2.6F, 2.5F}, {3, 0});

    run(PlatformerPhysics{}, 200, 0.01F);

    EXPECT_PLACE(from_below, 0, 2.75F);
    EXPECT_PLACE(not_high_enough, 1, 0);
    EXPECT_PLACE(by_a_toe, 2.499F, 2.75F);
    EXPECT_PLACE(from_the_side, 3.4F, 0);
}

TEST_F(Platformer, AMovingPlatformCarriesItsRiderEveryWay) {
    std::vector<std::pair<Node, Node>> rides;
    for (const glm::vec3 way : {glm::vec3{2, 0, 0}, glm::vec3{1, 3, 0}, glm::vec3{-1, -8, 0}}) {
        for (const bool one_way : {false, true}) {
            const glm::vec2 start{20.0F * static_cast<float>(rides.size()), 30};
            const Node platform = wall(start).add<Velocity>(way).node();
            if (one_way) platform.add<OneWay>();
            rides.emplace_back(platform, mover(start + glm::vec2{0.25F, 1}, {0, 0}));
        }
    }

    run(PlatformerPhysics{}, 120, 1.0F / 60);

    for (const auto& [platform, rider] : rides) {
        EXPECT_LT(glm::distance(place(rider), place(platform) + glm::vec2{0.25F, 1}), 1e-3F)
            << place(rider).x << ", " << place(rider).y;
        EXPECT_EQ(floor_under(rider), platform);
    }
}

TEST_F(Platformer, ARiderNeverLosesItsFootingToRounding) {
    const Node platform = wall({0, 0}).add<Velocity>(glm::vec3{1, 0.5F, 0}).node();
    const Node rider = mover({0, 1}, {0, 0});
    for (int frame = 0; frame < 2000; ++frame) {
        run(PlatformerPhysics{}, 1, 1.0F / 60);
        ASSERT_EQ(floor_under(rider), platform) << frame;
        ASSERT_NEAR(place(rider).x, place(platform).x, 1e-3F) << frame;
    }
}

TEST_F(Platformer, ALadderHoldsOnlyWhoTakesHoldOfItUntilItsEnd) {
    thing({0, 2}, Collider::box({0.5F, 2.5F})).add<Ladder>();
    const Node climber = mover({0, 0}, {0, 0});
    const Node passer = mover({0.2F, 3}, {0, 0});
    EXPECT_FALSE(climb(mover({5, 0}, {0, 0}), 1));

    ASSERT_TRUE(climb(climber, 2));
    run(PlatformerPhysics{}, 50, 0.02F);
    EXPECT_PLACE(climber, 0, 2);
    EXPECT_PLACE(passer, 0.2F, 0);
    EXPECT_TRUE(can_jump(climber));

    run(PlatformerPhysics{}, 300, 0.02F);
    EXPECT_PLACE(climber, 0, 0);
}

}  // namespace
