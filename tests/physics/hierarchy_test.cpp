// Platforms, riders, and colliders that are part of something else.
#include "support/arena.hpp"

#include <sstream>

namespace {

using namespace bough;

class Hierarchy : public support::Arena {
protected:
    static constexpr float dt = 1.0F / 60;

    void step(int count = 1) { run(PlatformerPhysics{}, count, dt); }

    static std::string saved(Node top) {
        std::ostringstream text;
        save(top, text);
        return text.str();
    }

    enum class Drive : std::uint8_t { velocity, transform, parent, parent_velocity, mover };
    enum class Seat : std::uint8_t { apart, child, sibling };

    void expect_one_ride(Drive drive, Seat seat, glm::vec2 speed, bool one_way) {
        scene = Scene{};
        const Node rider = mover({0.25F, 1}, {0, 0});  // Its turn comes before that of what drives it.
        const Node group = scene.root().create_child().add<Transform>().node();
        const Node platform = wall({0, 0}, {2, 0.5F});
        platform.set_parent(group);
        if (one_way) platform.add<OneWay>();
        if (seat != Seat::apart) rider.set_parent(seat == Seat::child ? platform : group);
        if (drive == Drive::parent_velocity) group.add<Wall>();
        if (drive == Drive::mover) group.add(Collider::circle(0.1F));
        step();

        for (int frame = 1; frame <= 60; ++frame) {
            const Node driven = drive == Drive::velocity || drive == Drive::transform ? platform : group;
            if (drive == Drive::transform || drive == Drive::parent) {
                driven.get<Transform>()->translation += glm::vec3{speed * dt, 0};
            } else {
                driven.add<Velocity>(glm::vec3{speed, 0});
            }
            ASSERT_TRUE(can_jump(rider)) << "before the step of frame " << frame;
            step();
            ASSERT_LT(glm::distance(place(rider), place(platform) + glm::vec2{0.25F, 1}), 1e-3F) << frame;
        }
        EXPECT_NEAR(place(rider).x, speed.x + 0.25F, 1e-3F);
    }
};

TEST_F(Hierarchy, ARiderMovesOnceWithItsPlatformHoweverThatIsMoved) {
    for (const Drive drive :
         {Drive::velocity, Drive::transform, Drive::parent, Drive::parent_velocity, Drive::mover}) {
        for (const Seat seat : {Seat::apart, Seat::child, Seat::sibling}) {
            for (const glm::vec2 speed : {glm::vec2{2, 0}, {1, 3}, {-1, -8}}) {
                SCOPED_TRACE(testing::Message{} << static_cast<int>(drive) << static_cast<int>(seat) << ' '
                                                << speed.y);
                expect_one_ride(drive, seat, speed, false);
                expect_one_ride(drive, seat, speed, true);
            }
        }
    }
}

TEST_F(Hierarchy, AClipCarriesARiderAndSoDoesALayerOfTiles) {
    const Node platform = wall({0, 0});
    const Track track{.times = {0, 1}, .values = {{0, 0, 0, 0}, {3, -2, 0, 0}}};
    platform.add<Animation>()->tracks = std::make_shared<const std::vector<Track>>(1, track);
    platform.add<Animator>()->clips = std::make_shared<const std::vector<Clip>>(1, Clip{"glide", 1});
    const Node rider = mover({0, 1}, {0, 0});
    const Node tiles =
        map({"##"}).add<Transform>(glm::vec3{10, 0, 0}).node().add<Velocity>(glm::vec3{1, -4, 0}).node();
    const Node passenger = mover({11, 0.5F}, {0, 0});

    for (int frame = 0; frame < 70; ++frame) {
        step();
        run(AnimationSystem{}, 1, dt);
    }

    EXPECT_PLACE(rider, 3, -1);
    EXPECT_PLACE(passenger, place(tiles).x + 1, place(tiles).y + 0.5F);
}

TEST_F(Hierarchy, ALedgeThatIsMovedByHandCatchesWhatFallsOntoIt) {
    for (int height = 0; height < 40; ++height) {
        scene = Scene{};
        const Node ledge = wall({0, 0}, {1, 0.01F}).add<OneWay>().node();
        const Node faller = mover({0, 1 + 0.013F * static_cast<float>(height)}, {0, 0});
        for (int frame = 0; frame < 30; ++frame) {
            step();
            ledge.get<Transform>()->translation.y += 0.1F;
        }
        ASSERT_EQ(floor_under(faller), ledge) << height;
    }
}

TEST_F(Hierarchy, ATurningPolygonTakesItsRiderRound) {
    const Node plank = thing({0, 0}, Collider::polygon({{-5, 0}, {5, 0}, {0, -1}})).add<Wall>().node();
    const Node rider = mover({3.5F, 0.5F}, {0, 0});

    for (int frame = 0; frame <= 100; ++frame) {
        plank.get<Transform>()->rotation = glm::quat{glm::vec3{0, 0, -0.005F * static_cast<float>(frame)}};
        step();
        ASSERT_TRUE(can_jump(rider)) << frame;
    }

    EXPECT_NEAR(glm::length(place(rider) - 0.5F), 3, 0.02F);
}

TEST_F(Hierarchy, APlatformOfSeveralPiecesCarriesAsOneAndMayBeMirrored) {
    const Node group = scene.root().create_child().add<Transform>().node();
    for (const float side : {-3.0F, 3.0F})
        thing({0, 0}, Collider::polygon({{0, 0}, {side, 1}, {side, -1}}))
            .add<Wall>()
            .node()
            .set_parent(group);
    const Node rider = mover({0.01F, 1}, {0, 0});
    step(30);
    const glm::vec2 seat = place(rider);

    for (int frame = 0; frame < 60; ++frame) {
        group.get<Transform>()->translation += glm::vec3{2 * dt, -2 * dt, 0};
        step();
    }
    EXPECT_PLACE(rider, seat.x + 2, seat.y - 2);

    group.get<Transform>()->scale.x = -1;
    step();
    EXPECT_PLACE(rider, seat.x + 2, seat.y - 2);
}

TEST_F(Hierarchy, ARiderThatGetsANewParentStaysOnItsLift) {
    const Node group = scene.root().create_child();
    const Node lift = wall({0, 0});
    lift.set_parent(group);
    const Node rider = mover({0, 1}, {0, 0});
    step();

    lift.get<Transform>()->translation.y = -0.1F;
    rider.set_parent(group);
    step();

    EXPECT_PLACE(rider, 0, 0.9F);
}

TEST_F(Hierarchy, TheChildOfATiltedPlatformJumpsStraightUp) {
    const Node plank = thing({0, 0}, Collider::polygon({{-5, 0}, {5, 0}})).add<Wall>().node();
    plank.get<Transform>()->rotation = glm::quat{glm::vec3{0, 0, 0.3F}};
    const Node rider = mover({0, 1}, {0, 0}, Collider::circle(0.5F));
    rider.set_parent(plank);
    step(40);
    const glm::vec2 seat = place(rider);

    ASSERT_TRUE(jump(rider, 3));
    step(100);

    EXPECT_PLACE(rider, seat.x, seat.y);
}

TEST_F(Hierarchy, ANodeIsScaledToNothingBetweenAnyTurnsButNotByBeingEdgeOn) {
    const Node group = scene.root().create_child();
    group.add<Transform>(glm::vec3{0}, glm::quat{glm::vec3{0, 0, 0.7F}}, glm::vec3{0, 1, 1});
    for (const Node node : {wall({0, 0}), mover({0, 0}, {1, 1})}) {
        node.get<Transform>()->rotation = glm::quat{glm::vec3{0, 0, 0.5F}};
        node.set_parent(group);
    }
    wall({0, -5}).get<Transform>()->rotation = glm::quat{glm::vec3{glm::half_pi<float>(), 0, 0}};
    const Node faller = mover({0, 2}, {0, -9});

    run(SimplePhysics{}, 1, 1);

    EXPECT_PLACE(faller, 0, -4.5F);
}

TEST_F(Hierarchy, ARiderThatIsPutElsewhereStaysThere) {
    const Node platform = wall({0, 0});
    wall({9, 0});
    const Node rider = mover({0, 1}, {0, 0});
    step();

    platform.get<Transform>()->translation.x = 0.25F;
    rider.get<Transform>()->translation.x = 9;
    step();

    EXPECT_PLACE(rider, 9, 1);
}

TEST_F(Hierarchy, ARideGoesOnToTheSameBitsAfterARewindOrALoad) {
    const Node platform = wall({0, 0}, {9, 0.5F});
    const Node rider = mover({0, 1}, {0.3F, 0});
    for (const Node node : {platform, rider}) node.remove<support::Diary>();
    const auto play = [&] {
        for (int frame = 0; frame < 10; ++frame) {
            platform.get<Transform>()->translation += glm::vec3{0.1F, -0.03F, 0};
            step();
        }
        return saved(scene.root());
    };
    std::istringstream slot{play()};
    History history{scene};
    const std::string expected = play();

    history.go_to(0);
    EXPECT_EQ(play(), expected);
    restore(slot, scene);
    EXPECT_EQ(play(), expected);
    EXPECT_EQ(saved(rider).find("Footing"), std::string::npos);
    EXPECT_NO_THROW(write_csv(rider, *std::make_unique<std::ostringstream>()));
}

TEST_F(Hierarchy, AMoverDoesNotMeetItsDescendantsButOthersDo) {
    const Node knight = mover({0, 0}, {3, 0});
    const Node arm = knight.create_child();
    wall({0.625F, 0}, {0.125F, 0.5F}).set_parent(arm);
    const Node sword = thing({0.7F, 0});
    sword.set_parent(arm);
    const Node pet = mover({-0.7F, 0}, {0, 0}, Collider::circle(0.3F));
    pet.set_parent(knight);
    const Node bystander = mover({4.6F, 0}, {0, 0});

    run(SimplePhysics{}, 60, dt);

    EXPECT_PLACE(knight, 3, 0);
    EXPECT_TRUE(met(knight).empty() && met(pet).empty());
    ASSERT_FALSE(met(sword).empty());
    EXPECT_EQ(met(sword)[0].other, bystander);
}

TEST_F(Hierarchy, AMoverThatItsParentHasMovedStopsWhereItNowMeetsAWall) {
    const Node cart = mover({0, 5}, {2, 0});
    const Node passenger = mover({0, -5}, {4, 0});
    passenger.set_parent(cart);
    wall({5, 0});

    run(SimplePhysics{}, 1, 1);

    EXPECT_PLACE(passenger, 4, 0);
}

TEST_F(Hierarchy, WhatIsScaledToNothingIsNotThereUntilItGrowsAgain) {
    const Node layer = map({"  #"});
    const Node door = wall({5, -0.5F});
    const Node ghost = mover({3, -0.5F}, {1, 0});
    const Node walker = layer.parent().create_child().add<GridMover>().node().add<Transform>().node();
    const Node hero = mover({0, -0.5F}, {9, 0});
    layer.parent().add<Transform>()->scale = glm::vec3{0};
    door.get<Transform>()->scale.x = 0;
    ghost.get<Transform>()->scale = glm::vec3{0};

    run(SimplePhysics{}, 1, 1);
    run(DiscretePhysics{}, 1, 1);

    EXPECT_PLACE(hero, 9, -0.5F);
    EXPECT_PLACE(walker, 0, 0);
    EXPECT_TRUE(met(hero).empty());
    EXPECT_FALSE(can_jump(ghost));
    EXPECT_TRUE(colliders_in(scene, {1, -2}, {7, 2}).empty());
    door.get<Transform>()->scale.x = 1;
    EXPECT_EQ(colliders_at(scene, {5, -0.5F}).size(), 1U);
}

}  // namespace
