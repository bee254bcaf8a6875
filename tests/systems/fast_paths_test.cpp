// Threads, packed groups and remembered matrices must change nothing but the time taken.
#include "support/deadline.hpp"
#include "support/errors.hpp"
#include "support/matrices.hpp"

#include <gmock/gmock.h>

#include <random>

namespace {

using namespace bough;
using support::is_propagated;

/// A random tree in which most nodes have a Transform and half have a Velocity.
struct Forest {
    Scene scene;
    std::vector<Node> nodes{scene.root()};
    std::mt19937 random{3};

    explicit Forest(std::size_t size) {
        while (nodes.size() <= size) grow();
    }

    void grow() {
        const Node node = nodes.emplace_back(nodes[random() % nodes.size()].create_child());
        const auto turn = static_cast<float>(random() % 100) / 100;
        if (random() % 8 != 0) node.add<Transform>(glm::vec3{turn, 1, 0}, support::turn(turn, {1, 2, 3}));
        if (random() % 2 == 0) node.add<Velocity>(glm::vec3{1, turn, 0});
        if (random() % 500 == 0) node.add<Shear>(glm::mat3{1, 0, 0, turn, 1, 0, 0, 0, 1});
    }

    void edit() {
        for (int i = 0; i < 20; ++i) {
            grow();
            const std::size_t moved = 1 + random() % (nodes.size() - 1);
            nodes[moved].set_parent(nodes[random() % moved]);
            nodes[random() % nodes.size()].remove<Velocity>();
        }
    }

    std::vector<glm::mat4> run_frames(unsigned threads) {
        for (int frame = 0; frame < 40; ++frame) {
            if (frame % 20 == 2) edit();
            const Node from = frame % 3 == 1 ? nodes[1] : scene.root();
            traverse(from, MovementSystem{}, {.dt = 0.1F, .threads = threads});
            traverse(frame % 6 == 1 ? from : scene.root(), TransformSystem{}, {.threads = threads});
        }
        EXPECT_TRUE(is_propagated(scene));
        std::vector<glm::mat4> worlds;
        for (const Node node : nodes) worlds.push_back(world_matrix(node));
        return worlds;
    }
};

TEST(Threads, GiveTheSameBitsAsOne) {
    const std::vector<glm::mat4> expected = Forest{20'000}.run_frames(1);

    for (const unsigned threads : {0U, 2U, 3U})
        EXPECT_TRUE(Forest{20'000}.run_frames(threads) == expected) << threads;
}

struct Fuse : Visitor<Fuse, const Velocity> {
    static constexpr bool independent = true;
    void apply(const Velocity&) const { throw Error("blown"); }
};

TEST(Threads, PassOnAHandlersExceptionAndLeaveTheSceneEditable) {
    const Forest forest{20'000};

    EXPECT_EQ(support::error_from([&] { traverse(forest.scene.root(), Fuse{}, {.threads = 2}); }), "blown");

    forest.nodes.back().destroy();
    EXPECT_FALSE(forest.nodes.back().alive());
}

TEST(Threads, LeaveAnOrderedSystemInOrder) {
    struct Roll : Visitor<Roll, const Velocity> {
        std::vector<Node> called;
        void apply(const Velocity&, Visit& at) { called.push_back(at.node()); }
    };
    const Forest forest{20'000};
    Roll alone;
    Roll with_threads;

    traverse(forest.scene.root(), alone);
    traverse(forest.scene.root(), with_threads, {.threads = 2});

    EXPECT_TRUE(with_threads.called == alone.called);
}

TEST(PackedGroup, GivesTheSameResultsThroughEdits) {
    Forest packed{3000};
    packed.scene.pack<Velocity, Transform>();

    EXPECT_TRUE(packed.run_frames(1) == Forest{3000}.run_frames(1));
}

TEST(PackedGroup, PutsTheMatchesSideBySideWithTheirOwnNodes) {
    const Forest forest{3000};
    forest.scene.pack<Transform, Velocity>();
    std::vector<std::uintptr_t> addresses;

    forest.scene.each<const Transform, const Velocity>(
        [&](Node node, const Transform& transform, const Velocity& velocity) {
            EXPECT_EQ(&*node.get<const Transform>(), &transform);
            EXPECT_EQ(&*node.get<const Velocity>(), &velocity);
            addresses.push_back(reinterpret_cast<std::uintptr_t>(&transform));
        });

    ASSERT_GT(addresses.size(), 1000U);
    EXPECT_EQ(addresses.back() - addresses.front(), (addresses.size() - 1) * sizeof(Transform));
}

TEST(PackedGroup, RefusesATypeThatIsInAnother) {
    const Scene scene;
    scene.pack<Transform, Velocity>();
    scene.pack<Velocity, Transform>();

    EXPECT_THAT(support::error_from([&] { scene.pack<RigidBody, Velocity>(); }),
                testing::HasSubstr("cannot pack Velocity twice"));
}

struct Chain {
    Scene scene;
    std::vector<Node> links;

    explicit Chain(std::size_t length) {
        for (Node last = scene.root(); links.size() < length;) {
            last = links.emplace_back(last.create_child());
            last.add<Transform>(glm::vec3{1, 0, 0});
        }
    }

    float tip() const { return world_matrix(links.back())[3].x; }
};

// The next three would take many minutes if they were quadratic.
constexpr std::chrono::seconds chain_deadline{30};

TEST(DeepChain, GivesTheWorldMatrixOfEveryNodeInEitherOrder) {
    const support::Deadline deadline{chain_deadline};
    const Chain chain{200'000};

    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        const std::size_t link = i % 2 == 0 ? i : chain.links.size() - i;
        ASSERT_EQ(world_matrix(chain.links[link])[3].x, static_cast<float>(link + 1));
    }
}

TEST(DeepChain, CanBeChangedAndAskedAboutInTurn) {
    const support::Deadline deadline{chain_deadline};
    const Chain chain{200'000};

    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        chain.links[i].get<Transform>()->translation.x = 2;
        ASSERT_EQ(world_matrix(chain.links[i])[3].x, static_cast<float>(2 * (i + 1)));
    }
}

TEST(DeepChain, CanBeMovedBackAndForth) {
    const support::Deadline deadline{chain_deadline};
    const Chain chain{200'000};
    const std::array homes{chain.scene.root().create_child(), chain.scene.root().create_child()};

    for (std::size_t i = 0; i < 200'000; ++i) chain.links[0].set_parent(homes[i % 2]);

    EXPECT_EQ(chain.links[0].parent(), homes[1]);
}

TEST(DeepChain, NeverGivesAStaleWorldMatrix) {
    Chain chain{1000};
    ASSERT_EQ(chain.tip(), 1000);

    Transform& held = *chain.links[3].get<Transform>();
    for (const float x : {2.0F, 3.0F}) {
        held.translation.x = x;
        EXPECT_EQ(chain.tip(), 999 + x);
    }
    chain.links[3].remove<Transform>();
    EXPECT_EQ(chain.tip(), 999);
    chain.links[5].get<Transform>()->translation.x = 0;
    chain.links[6].get<Transform>()->translation.x = 0;
    EXPECT_EQ(chain.tip(), 997);
    chain.links[100].set_parent(chain.scene.root());
    EXPECT_EQ(chain.tip(), 900);
    chain.links[100].add<Shear>(glm::mat3{2});
    EXPECT_EQ(chain.tip(), 1 + 2 * 899);
    chain.scene.each<Transform>([&](Node node, Transform& transform) {
        const float before = chain.tip();
        transform.translation.x += 1;
        if (node == chain.links[200]) {
            EXPECT_EQ(chain.tip(), before + 2);
        }
    });
    EXPECT_EQ(chain.tip(), 2 + 4 * 899);
}

}  // namespace
