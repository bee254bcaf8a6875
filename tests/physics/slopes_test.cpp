#include "support/arena.hpp"
#include "support/errors.hpp"

#include <bough/components/detail/polygon.hpp>

#include <gmock/gmock.h>

#include <random>

namespace {

using namespace bough;

const std::array body_shapes{Collider::box({0.3F, 0.5F}), Collider::circle(0.5F),
                             Collider::polygon({{0, -0.5F}, {0.3F, 0}, {0, 0.5F}, {-0.3F, 0}})};

class Slopes : public support::Arena {
protected:
    Node slope(glm::vec2 at, std::vector<glm::vec2> corners) {
        return thing(at, Collider::polygon(std::move(corners))).add<Wall>().node();
    }

    /// Level ground at `at`, and from 2 further right a hill of pieces: four up, one level, and four down.
    void build_hill(glm::vec2 at, float rise) {
        wall(at + glm::vec2{5, -1}, {20, 1});
        const auto height = [&](int x) { return rise * static_cast<float>(std::min({x, 4, 9 - x})); };
        for (int x = 0; x < 9; ++x)
            slope(at + glm::vec2{2 + x, 0}, {{0, 0}, {1, 0}, {1, height(x + 1)}, {0, height(x)}});
    }

    void expect_walk_over_hill(const Collider& shape, glm::vec2 at, float rise, int rate) {
        scene = Scene{};
        build_hill(at, rise);
        const Node body = mover(at + glm::vec2{0, 0.5F}, {0, 0}, shape);
        for (const float speed : {6.5F, -6.5F}) {
            body.get<Velocity>()->linear.x = speed;
            for (int frame = 0; frame < 2 * rate; ++frame) {
                run(PlatformerPhysics{}, 1, 1.0F / static_cast<float>(rate));
                ASSERT_TRUE(can_jump(body)) << "at " << place(body).x - at.x << ", going " << speed;
            }
            EXPECT_LT(glm::distance(place(body), at + glm::vec2{speed > 0 ? 13 : 0, 0.5F}), 0.02F)
                << place(body).x - at.x;
        }
    }
};

TEST_F(Slopes, ABodyWalksOverAHillAtItsOwnSpeedAndNeverLeavesTheGround) {
    for (const Collider& shape : body_shapes) {
        for (const float rise : {0.1F, 0.5F, 1.0F}) {
            for (const auto& [at, rate] :
                 {std::pair{glm::vec2{0, 0}, 60}, {{-6.3F, 0.7F}, 20}, {{300.1F, -50.2F}, 144}}) {
                SCOPED_TRACE(testing::Message{} << "shape " << shape.radius << '/' << shape.points.size()
                                                << ", rise " << rise << ", rate " << rate);
                expect_walk_over_hill(shape, at, rise, rate);
            }
        }
    }
}

TEST_F(Slopes, ABodyStandsStillOnASlopeOrARoundHill) {
    slope({0, 0}, {{0, 0}, {20, 0}, {20, 19}});
    thing({50, 0}, Collider::circle(10)).add<Wall>();
    std::vector<Node> bodies{mover({53, 11}, {0, 0})};
    for (const Collider& shape : body_shapes) bodies.push_back(mover({7.3F, 9}, {0, 0}, shape));
    const std::vector<float> starts{53, 7.3F, 7.3F, 7.3F};

    run(PlatformerPhysics{}, 600, 1.0F / 60);

    for (std::size_t i = 0; i < bodies.size(); ++i) {
        EXPECT_NEAR(place(bodies[i]).x, starts[i], 1e-5F);
        EXPECT_TRUE(can_jump(bodies[i]));
    }
}

TEST_F(Slopes, AJumpUphillOrDownhillIsAWholeParabola) {
    slope({0, 0}, {{-20, -10}, {20, 10}, {20, -10}});
    for (const float speed : {3.0F, -3.0F}) {
        const Node body = mover({0, 0.75F}, {speed, 0});
        ASSERT_TRUE(jump(body, 9.81F / 2));

        run(PlatformerPhysics{}, 30, 1.0F / 60);

        EXPECT_PLACE(body, speed / 2, 0.75F + 9.81F / 8);
    }
}

TEST_F(Slopes, ASteepOneIsNotClimbedAndAGapBetweenTwoIsAFloor) {
    wall({0, -1}, {9, 1});
    slope({2, 0}, {{0, 0}, {4, 0}, {4, 6}});
    const Node pusher = mover({0, 0.5F}, {5, 0});
    slope({30, 0}, {{0, 0}, {2, 0}, {2, 6}});
    slope({30, 0}, {{0, 0}, {-2, 0}, {-2, 6}});
    const Node trapped = mover({30.4F, 6}, {0, 0});

    for (int frame = 0; frame < 120; ++frame) {
        run(PlatformerPhysics{}, 1, 1.0F / 60);
        ASSERT_NEAR(place(pusher).y, 0.5F, 1e-5F);
    }

    EXPECT_PLACE(pusher, 1.5F, 0.5F);
    EXPECT_PLACE(trapped, 30, 2);
    EXPECT_EQ(speed(trapped).y, 0);
    EXPECT_TRUE(can_jump(trapped));
}

TEST_F(Slopes, ARoundBodyNeverSinksIntoALine) {
    for (int start = 0; start < 100; ++start) {
        scene = Scene{};
        for (int x = -1; x < 4; ++x) slope({x, x}, {{0, 0}, {1, 1}}).add<OneWay>();
        const float x = 0.01F * static_cast<float>(start);
        const Node ball = mover({x, x + 0.6F}, {3, 0}, Collider::circle(0.4F));
        run(PlatformerPhysics{}, 2, 1.0F / 30);

        for (int frame = 0; frame < 20; ++frame) {
            run(PlatformerPhysics{}, 1, 1.0F / 30);
            ASSERT_NEAR(place(ball).y - place(ball).x, 0.4F * std::sqrt(2.0F), 1e-5F) << start;
        }
    }
}

TEST_F(Slopes, ABodyThatWalksUpIntoAWallRestsThere) {
    slope({0, 0}, {{-9, -4.5F}, {9, 4.5F}, {9, -4.5F}});
    wall({1, 0}, {1, 9});
    const Node body = mover({-2, -0.25F}, {6, 0});

    for (int frame = 0; frame < 40; ++frame) {
        run(PlatformerPhysics{}, 1, 1.0F / 30);
        ASSERT_TRUE(can_jump(body)) << frame;
    }

    EXPECT_PLACE(body, -0.5F, 0.5F);
}

TEST_F(Slopes, ARampThatIsShorterThanAStepIsFollowedWhereAnEdgeIsNot) {
    for (const bool has_ramp : {true, false}) {
        scene = Scene{};
        wall({-5, -1}, {5, 1});
        wall({5, -1.1F}, {5, 1});
        if (has_ramp) slope({0, 0}, {{0, 0}, {0.1F, -0.1F}, {0, -0.1F}});
        const Node body = mover({0.45F, 0.5F}, {6, 0});

        run(PlatformerPhysics{}, 1, 1.0F / 30);

        EXPECT_PLACE(body, 0.65F, has_ramp ? 0.4F : 0.5F);
    }
}

TEST_F(Slopes, AOneWaySlopeIsJumpedThroughAndThenStoodOn) {
    const Node stairs = slope({0, 2}, {{-4, -1}, {4, 1}}).add<OneWay>().node();
    const Node body = mover({0, 0}, {0, 9});

    run(PlatformerPhysics{}, 200, 1.0F / 60);

    EXPECT_PLACE(body, 0, 2.625F);
    EXPECT_EQ(floor_under(body), stairs);
}

TEST_F(Slopes, ASmallBodyCanJumpOffALargeOne) {
    for (const float size : {20.0F, 5000.0F}) {
        for (const Collider& shape : {Collider::box({size, size}), Collider::circle(size)}) {
            scene = Scene{};
            thing({0, -size}, shape).add<Wall>();
            const Node body = mover({0, 1}, {0, 0}, Collider::circle(0.01F));

            run(PlatformerPhysics{}, 60, 1.0F / 60);

            EXPECT_TRUE(can_jump(body)) << size;
        }
    }
}

TEST_F(Slopes, APolygonTurnsAndMirrorsWithItsNodeWhereABoxStaysUpright) {
    const Node plank = slope({0, 0}, {{-2, -0.1F}, {2, -0.1F}, {2, 0.1F}, {-2, 0.1F}});
    const Node box = wall({0, 0}, {2, 0.1F});
    for (const Node node : {plank, box})
        node.get<Transform>()->rotation = glm::quat{glm::vec3{0, 0, 0.785398F}};
    const Node wedge = slope({10, 0}, {{0, 0}, {2, 0}, {2, 2}});
    wedge.get<Transform>()->scale.x = -2;

    EXPECT_THAT(colliders_at(scene, {1, 1}), testing::UnorderedElementsAre(plank, box));
    EXPECT_THAT(colliders_at(scene, {1, -1}), testing::ElementsAre(box));
    const RayHit hit = cast_ray(scene, {8, 5}, {8, -5}).value_or(RayHit{});
    EXPECT_EQ(hit.node, wedge);
    EXPECT_NEAR(hit.point.y, 1, 1e-5F);
    EXPECT_LT(glm::distance(hit.normal, glm::normalize(glm::vec2{1, 2})), 1e-5F);
}

TEST_F(Slopes, APolygonThatIsNotConvexIsNamed) {
    const Node bad = slope({0, 0}, {});
    for (const std::vector<glm::vec2>& corners :
         std::vector<std::vector<glm::vec2>>{{{0, 0}, {2, 0}, {1, 0.5F}, {1, 2}},
                                             {{0, 0}, {1, 1}, {1, 0}, {0, 1}},
                                             {{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}},
                                             {{1, 1}}}) {
        bad.get<Collider>()->points = corners;
        EXPECT_THAT(support::error_from([&] { run(SimplePhysics{}, 1, 1); }),
                    testing::HasSubstr("must go round a convex shape"));
    }
}

double area_of(const std::vector<glm::vec2>& outline) {
    double twice = 0;
    for (glm::dvec2 previous{outline.back()}; const glm::dvec2 corner : outline) {
        twice += previous.x * corner.y - previous.y * corner.x;
        previous = corner;
    }
    return std::abs(twice) / 2;
}

TEST(ConvexPieces, AreConvexAndAddUpToTheOutline) {
    std::mt19937 random;
    for (int count = 3; count < 60; ++count) {
        std::vector<glm::vec2> star;
        for (int i = 0; i < count; ++i) {
            const float angle = 6.283F * static_cast<float>(i) / static_cast<float>(count);
            star.push_back(static_cast<float>(1 + random() % 9) *
                           glm::vec2{std::cos(angle), std::sin(angle)});
        }

        double sum = 0;
        for (const std::vector<glm::vec2>& piece : detail::convex_pieces(star)) {
            EXPECT_TRUE(detail::is_convex(piece));
            sum += area_of(piece);
        }
        EXPECT_NEAR(sum, area_of(star), 1e-3);
    }
}

}  // namespace
