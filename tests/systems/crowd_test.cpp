// Whole subtrees come and go, as characters do in a game, while their world matrices are kept up to date.
#include "support/matrices.hpp"

#include <gtest/gtest.h>

#include <random>

namespace {

using namespace bough;

struct Bone {
    Node self;
};
struct Swing {};
struct Nickname {
    std::string text = std::string(40, 'x');
};

class Crowd : public testing::TestWithParam<unsigned> {
protected:
    Scene scene;
    std::vector<Node> bones;
    std::mt19937 random{GetParam()};

    bool one_in(unsigned count) { return random() % count == 0; }
    Node any_bone() { return bones[random() % bones.size()]; }

    Node add_bone(Node parent) {
        const Node bone = bones.emplace_back(parent.create_child());
        bone.add<Bone>(bone);
        if (!one_in(16)) bone.add<Transform>(glm::vec3{random() % 8, 1, 0}, support::turn(0.3F, {1, 2, 3}));
        if (one_in(40)) bone.add<Swing>();
        if (one_in(400)) bone.add<Nickname>();
        return bone;
    }

    void add_character() {
        const Node hip = add_bone(scene.root());
        for (auto limbs = 1 + random() % 8; limbs > 0; --limbs) {
            Node tip = hip;
            for (auto length = 1 + random() % 12; length > 0; --length) tip = add_bone(tip);
        }
    }

    /// A character, a limb or a bone.
    void destroy_some() {
        Node top = any_bone();
        for (const bool whole = !one_in(3); whole && top.parent() != scene.root();) top = top.parent();
        const std::vector<Node> below(top.descendants().begin(), top.descendants().end());
        const std::size_t expected = scene.size() - below.size() - 1;

        one_in(4) ? scene.freeze([&] { top.destroy(); }) : top.destroy();

        ASSERT_EQ(scene.size(), expected);
        ASSERT_TRUE(std::ranges::none_of(below, &Node::alive));
        std::erase_if(bones, [](Node bone) { return !bone; });
    }

    void play_frame(std::size_t population, unsigned threads) {
        while (bones.size() < population) add_character();
        for (std::size_t i = 0; i <= population / 600; ++i) destroy_some();
        if (one_in(6)) add_bone(any_bone());
        if (const Node bone = any_bone(), parent = any_bone(); one_in(6) && bone.can_move_to(parent))
            bone.set_parent(parent);
        if (one_in(8)) scene.each<Transform>([](Transform& pose) { pose.translation.y += 1; });
        scene.each<Transform, With<Swing>>([](Transform& pose) { pose.translation.x += 1; });
        traverse(scene.root(), TransformSystem{}, {.threads = threads});
    }

    bool each_finds_exactly_the_bones() {
        std::size_t count = 0;
        bool all_right = true;
        scene.each<const Bone>([&](Node node, const Bone& bone) {
            ++count;
            all_right = all_right && bone.self == node && &*node.get<const Bone>() == &bone;
        });
        return all_right && count == bones.size();
    }
};

TEST_P(Crowd, StaysRightAsCharactersAreReplaced) {
    for (int frame = 0; frame < 150; ++frame) {
        play_frame(800, 1);

        ASSERT_TRUE(support::is_propagated(scene)) << frame;
        ASSERT_TRUE(each_finds_exactly_the_bones()) << frame;
        ASSERT_EQ(scene.root().descendants().size(), bones.size()) << frame;
    }
}

TEST_P(Crowd, StaysRightWhenItIsLargeEnoughForThreadsAndForTidyingInParts) {
    for (unsigned frame = 0; frame < 40; ++frame) {
        play_frame(10'000, 1 + frame % 2);
        if (frame % 8 < 6) continue;

        ASSERT_TRUE(support::is_propagated(scene)) << frame;
        ASSERT_TRUE(each_finds_exactly_the_bones()) << frame;
    }
}

INSTANTIATE_TEST_SUITE_P(Seed, Crowd, testing::Values(1U, 2U));

}  // namespace
