#include "failing_allocator.hpp"

#include <bough/bough.hpp>
#include <bough/query/query_system.hpp>
#include <bough/systems/physics/physics.hpp>

#include <gtest/gtest.h>

namespace model::memory {
namespace {

using namespace bough;

TEST(Memory, ANodeThatCouldNotBeMadeLeavesNoIdBehind) {
    for (std::size_t failing = 1; failing < 20; ++failing) {
        const Scene scene;
        scene.find_id("#0");  // From now on, IDs are indexed.

        fail_allocation(failing);
        try {
            scene.root().create_child("a name too long to be kept within its string");
        } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): either outcome will do.
        }
        fail_allocation(0);

        EXPECT_EQ(scene.find_id("#1"), scene.root().first_child()) << failing;
    }
}

TEST(Memory, TheIndexOfALargeFamilyGoesWithItsParent) {
    const Scene scene;
    const auto come_and_go = [&](bool indexed) {
        const Node top = scene.root().create_child();
        for (int family = 0; family < 40; ++family) {
            const Node parent = top.create_child();
            for (int child = 0; child < 100; ++child) parent.create_child();
            if (indexed) parent.find("nobody");
        }
        top.destroy();
        return live_allocations();
    };
    const std::ptrdiff_t before = come_and_go(false);

    EXPECT_LT(come_and_go(true) - before, 20);
}

TEST(Memory, ALargeTypeOnFewNodesTakesLittleMoreThanItsSize) {
    using Chart = std::array<char, 1024>;
    const Scene scene;
    std::vector<Node> nodes(32'000);
    for (Node& node : nodes) node = scene.root().create_child();
    const std::ptrdiff_t before = live_bytes();

    for (std::size_t i = 63; i < nodes.size(); i += 64) nodes[i].add<Chart>();

    EXPECT_LT(live_bytes() - before, 700 * std::ssize(Chart{}));
}

/// Expects the most memory held during many more rounds to be about the most held during the first ones.
void expect_level(const std::function<void()>& round) {
    const auto most_held = [&](int rounds) {
        std::ptrdiff_t most = 0;
        for (; rounds > 0; --rounds, most = std::max(most, live_bytes())) round();
        return most;
    };
    const std::ptrdiff_t early = most_held(150);
    EXPECT_LT(most_held(600) - early, 60'000);
}

struct Fuse : Visitable<Fuse> {
    int frames_left = 5;
};
struct Spark : EntityClass<Fuse, Transform> {};

void burn(Node node, Fuse& fuse) {
    if (--fuse.frames_left > 0) return;
    spawn<Spark>(node.parent());
    node.destroy();
}

struct BurnByVisitor : Visitor<BurnByVisitor, Fuse> {
    static void apply(Fuse& fuse, Visit& at) { burn(at.node(), fuse); }
};

struct BurnIfChanged : EntitySystem<BurnIfChanged, Changed<const Transform>, Fuse> {
    static void process_entity(const Transform& /*transform*/, Fuse& fuse, Visit& at) {
        at.node().get<Transform>()->translation.x += 1;
        burn(at.node(), fuse);
    }
};

struct BurnByQuery : QuerySystem<BurnByQuery> {
    static constexpr const char* query = "Fuse($f)";
    static void process_match(const Match& match, float /*dt*/) {
        burn(match.node("f"), *match.node("f").get<Fuse>());
    }
};

class Sparks : public testing::Test {
protected:
    Sparks() {
        for (int i = 0; i < 300; ++i) spawn<Spark>(root).get<Fuse>()->frames_left = 1 + i % 5;
    }
    void TearDown() override { EXPECT_EQ(scene.size(), 300U); }

    Scene scene;
    Node root = scene.root();
};

TEST_F(Sparks, ReplacedByAVisitorHoldLevelMemory) {
    expect_level([&] { traverse(root, BurnByVisitor{}); });
}

TEST_F(Sparks, ReplacedByAFilteredSystemHoldLevelMemory) {
    BurnIfChanged system;
    expect_level([&] { traverse(root, system); });
}

TEST_F(Sparks, ReplacedInEachHoldLevelMemory) {
    expect_level([&] { scene.each<Fuse>(burn); });
}

TEST_F(Sparks, ReplacedByAQuerySystemHoldLevelMemory) {
    BurnByQuery system;
    expect_level([&] { traverse(root, system); });
}

TEST_F(Sparks, ReplacedByAnObserverHoldLevelMemory) {
    const Connection respawn = on_destroy(scene, [&](Node /*node*/) { spawn<Spark>(root); });
    expect_level([&] {
        for (int i = 0; i < 60; ++i) root.first_child().destroy();
    });
}

TEST_F(Sparks, ReplacedWithinOneLongLoneAcceptHoldLevelMemory) {
    struct Game : Visitor<Game, Fuse> {
        const Scene* scene = nullptr;
        void apply(Fuse& /*fuse*/) const {
            expect_level([&] { scene->each<Fuse>(burn); });
        }
    } game;
    game.scene = &scene;

    Fuse{}.accept(game);
}

TEST_F(Sparks, HoldLevelMemoryThoughTheFeedsReadersNeverReadAgain) {
    ChangeReader idle{scene};
    idle.watch_edits({SceneEdit::Kind::created, SceneEdit::Kind::added, SceneEdit::Kind::destroyed});
    idle.watch_writes<Fuse>();
    traverse(root, TransformSystem{});
    colliders_at(scene, {0, 0});
    scene.registry().find("nobody");

    expect_level([&] { scene.each<Fuse>(burn); });
}

TEST(Memory, NamesAndEventsThatComeAndGoLeaveNothingBehind) {
    const Scene scene;
    int number = 0;
    expect_level([&] {
        for (int i = 0; i < 20; ++i) {
            const Node node = scene.root().create_child("spark " + std::to_string(++number));
            subscribe(node.add<Fuse>(), node.name());
            send(scene, BurnByVisitor{}, {"another"});
            EXPECT_TRUE(scene.registry().find(node.name()));
            node.destroy();
        }
    });
}

TEST(Memory, RunTimeTypesEndWithTheirLastScene) {
    BurnByVisitor lasting;
    int number = 0;
    expect_level([&] {
        Scene first;
        const std::string type = "Pump" + std::to_string(++number);
        define_component(first.registry(), type, {{"rate", "f32"}, {"maker", {{"name", "string"}}}});
        add_component(first.root().create_child(), type).set("rate", 3);
        const Scene second;
        const Node copy = clone(first.root().first_child(), second.root());

        first = Scene{};
        traverse(second.root(), lasting);

        EXPECT_EQ(get_component(copy, type).get<float>("rate"), 3);
    });
}

}  // namespace
}  // namespace model::memory
