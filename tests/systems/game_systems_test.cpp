#include <bough/game.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;

TEST(CameraFollowSystem, KeepsTheTargetInItsDeadZoneAndItselfWithinItsLimits) {
    const Scene scene;
    const auto hero = scene.root().create_child().add<Transform>(glm::vec3{0.5F, 0, 0});
    const Node rig = scene.root()
                         .create_child()
                         .add<Transform>(glm::vec3{0, 0, 4}, glm::quat{1, 0, 0, 0}, glm::vec3{2})
                         .node();
    const Node camera = rig.create_child().add<Transform>().node();
    camera.add(CameraFollow{.target = hero.node(), .dead_zone = {1, 1}, .highest = {20, 3}});
    const auto follow = [&] {
        traverse(scene.root(), CameraFollowSystem{}, {.dt = 1});
        return world_position(camera);
    };

    EXPECT_EQ(follow(), glm::vec3(0, 0, 4));
    hero->translation = {9, 9, 0};
    EXPECT_EQ(follow(), glm::vec3(8, 3, 4));
    camera.get<CameraFollow>()->lag = 3;
    hero->translation.x = 13;
    EXPECT_EQ(follow(), glm::vec3(9, 3, 4));
    hero.node().destroy();
    EXPECT_EQ(follow(), glm::vec3(9, 3, 4));
}

TEST(SpriteAnimationSystem, LoopsOrStaysOnTheLastFrame) {
    const auto frames_of = [](const SpriteAnimation& animation) {
        const Scene scene;
        const auto sprite = scene.root().add(animation).node().add<Sprite>();
        std::vector<int> frames;
        for (int step = 0; step < 5; ++step) {
            traverse(scene.root(), SpriteAnimationSystem{}, {.dt = 0.25F});
            frames.push_back(sprite->frame);
        }
        return frames;
    };

    EXPECT_THAT(frames_of({.first = 4, .count = 3, .frames_per_second = 4}),
                testing::ElementsAre(5, 6, 4, 5, 6));
    EXPECT_THAT(frames_of({.count = 3, .frames_per_second = 4, .loop = false}),
                testing::ElementsAre(1, 2, 2, 2, 2));
    EXPECT_THAT(frames_of({.first = 7, .count = 0}), testing::Each(7));
}

}  // namespace
