// How a scene sorts its components by kind of node, and when it does not. tests/model plays whole games.
#include <bough/bough.hpp>
#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace {

using namespace bough;

struct Place {
    int number = 0;
};
struct Pace {
    int number = 0;
};
struct Aflame {
    int number = 0;
};

template <int Number>
struct Trait {
    int number = 0;
};

struct Clumsy {
    int number = 0;

    explicit Clumsy(int value) : number{value} {}
    // NOLINTNEXTLINE(performance-noexcept-move-constructor): that is what is tested.
    Clumsy(Clumsy&& other) noexcept(false) : number{other.number} {}
    Clumsy& operator=(Clumsy&&) = default;
};

struct InOrder : EntitySystem<InOrder, const Place, const Pace> {
    std::vector<int> seen;
    int prunes = -1;

    void process_entity(const Place& place, const Pace& /*pace*/, Visit& at) {
        seen.push_back(place.number);
        if (place.number == prunes) at.prune();
    }
};

/// Every node has a Place, and every other one a Pace, each with the node's number.
class Kinds : public testing::Test {
protected:
    explicit Kinds(int count = 1000) {
        while (std::ssize(nodes) < count) spawn(scene.root());
    }

    Node spawn(Node parent) {
        const auto number = static_cast<int>(nodes.size());
        const Node node = nodes.emplace_back(parent.create_child());
        node.add<Place>(number);
        if (number % 2 == 0) node.add<Pace>(number);
        return node;
    }

    /// Runs a join, and returns over how many arrays of Places it went.
    template <class Other = Pace>
    int arrays_in_a_join() const {
        int arrays = 0;
        const Place* next = nullptr;
        scene.each<const Place, const Other>([&](Node node, const Place& place, const Other& other) {
            EXPECT_EQ(node, nodes.at(static_cast<std::size_t>(place.number)));
            EXPECT_EQ(other.number, place.number);
            arrays += std::exchange(next, &place + 1) != &place ? 1 : 0;
        });
        return arrays;
    }

    void play(int frames) const {
        for (; frames > 0; --frames) arrays_in_a_join();
    }

    template <class T>
    bool is_steady() const {
        return detail::storage_of(scene).columns.find(reflection::type_of<T>())->is_steady();
    }

    Scene scene;
    std::vector<Node> nodes;
};

TEST_F(Kinds, AJoinThatRunsAgainAndAgainGoesOverOneArray) {
    EXPECT_GT(arrays_in_a_join(), 400);

    play(1);

    EXPECT_EQ(arrays_in_a_join(), 1);
}

TEST_F(Kinds, AGetFindsNothingThatAnEarlierSceneHadSettled) {
    play(3);
    ASSERT_TRUE(is_steady<Pace>());
    const Node old = nodes.front();

    {
        const Scene ended = std::move(scene);
    }
    scene = Scene{};
    nodes.clear();
    for (int i = 0; i < 1000; ++i) {
        nodes.emplace_back(scene.root().create_child()).add<Place>(i);
        if (i % 2 == 0) nodes.back().add<Aflame>(i);
    }
    for (int frame = 0; frame < 3; ++frame) arrays_in_a_join<Aflame>();

    ASSERT_TRUE(is_steady<Aflame>());
    EXPECT_THROW(old.get<Place>(), Error);
    EXPECT_THROW(nodes.front().get<Pace>(), Error);
    EXPECT_EQ(nodes[2].get<Aflame>()->number, 2);
}

TEST_F(Kinds, AJoinThatRunsOnceSortsNothing) {
    play(1);
    scene.each<const Place>([](Node /*node*/, const Place& /*place*/) {});

    EXPECT_FALSE(is_steady<Place>());
}

TEST_F(Kinds, TheArrayHasNoGapAfterNodesComeAndGo) {
    play(3);

    for (std::size_t i = 0; i < 300; i += 3) nodes[i].destroy();
    for (int i = 0; i < 40; ++i) spawn(scene.root());
    nodes[301].add<Pace>(301);
    nodes[302].remove<Pace>();

    EXPECT_EQ(arrays_in_a_join(), 1);
}

TEST_F(Kinds, ARefFollowsItsComponentAndEqualsALaterOne) {
    const Ref<Place> early = nodes[500].get<Place>();

    play(3);
    nodes[0].destroy();
    play(1);

    EXPECT_EQ(early->number, 500);
    EXPECT_EQ(early, nodes[500].get<Place>());
    nodes[500].remove<Place>();
    EXPECT_FALSE(early);
    EXPECT_FALSE(nodes[500].try_get<Place>());
    EXPECT_THROW(nodes[500].get<Place>(), Error);
}

TEST_F(Kinds, ADeadHandleFindsNothingHoweverOftenItsSlotIsReused) {
    play(3);
    const Node dead = nodes[0];
    dead.destroy();

    for (int i = 0; i < 65'533; ++i) scene.root().create_child().destroy();
    for (int i = 0; i < 4; ++i) {
        const Node heir = spawn(scene.root());
        play(1);

        ASSERT_EQ(columnar::slot_of(heir), columnar::slot_of(dead));
        EXPECT_EQ(heir.get<const Place>()->number, 1000 + i);
        EXPECT_THROW(dead.get<const Place>(), Error);
        heir.destroy();
    }
}

TEST_F(Kinds, ATypeThatComesAndGoesMovesNoOther) {
    play(3);
    const Place* before = &*nodes[10].get<const Place>();

    for (int frame = 0; frame < 50; ++frame) {
        for (int i = 0; i < 1000; i += 10) nodes[static_cast<std::size_t>(i)].add<Aflame>(i);
        play(1);
        arrays_in_a_join<Aflame>();
        ASSERT_EQ(&*nodes[10].get<const Place>(), before) << frame;
        for (std::size_t i = 0; i < 1000; i += 10) nodes[i].remove<Aflame>();
    }
}

TEST_F(Kinds, AUseThatFlipsWithEachFrameSeldomChangesTheLayout) {
    struct Roll : Visitor<Roll, const Place, const Pace> {
        static void apply(const Place& /*place*/) {}
        static void apply(const Pace& /*pace*/) {}
    };
    int changes = 0;
    bool was_steady = false;

    for (int frame = 0; frame < 200; ++frame) {
        frame % 2 == 0 ? play(2) : traverse(scene.root(), Roll{});
        changes += std::exchange(was_steady, is_steady<Place>()) != is_steady<Place>() ? 1 : 0;
    }

    EXPECT_LE(changes, 2);
}

TEST_F(Kinds, TransformsStayInTreeOrderWhileTheyArePropagated) {
    for (const Node node : nodes) node.add<Transform>();
    for (std::size_t i = 0; i < nodes.size(); i += 2) nodes[i].add<Velocity>();

    for (int frame = 0; frame < 10; ++frame) {
        traverse(scene.root(), MovementSystem{}, {.dt = 1});
        traverse(scene.root(), TransformSystem{});
    }
    EXPECT_FALSE(is_steady<Transform>());
    EXPECT_FALSE(is_steady<Velocity>());

    for (int frame = 0; frame < 50; ++frame) traverse(scene.root(), MovementSystem{}, {.dt = 1});
    EXPECT_TRUE(is_steady<Transform>());
}

TEST_F(Kinds, ATypeWhoseMoveMayThrowIsNeverSorted) {
    for (int i = 0; i < 1000; i += 3) nodes[static_cast<std::size_t>(i)].add<Clumsy>(i);

    for (int frame = 0; frame < 10; ++frame) arrays_in_a_join<Clumsy>();

    EXPECT_FALSE(is_steady<Clumsy>());
}

TEST_F(Kinds, AreFewerThanTheNodesHoweverTheTypesAreMixed) {
    std::mt19937 random{1};
    const auto for_each_trait = [](const auto& use) {
        [&]<int... Numbers>(std::integer_sequence<int, Numbers...>) {
            (use(Trait<Numbers>{}), ...);
        }(std::make_integer_sequence<int, 10>{});
    };
    for (const Node node : nodes) {
        for_each_trait(
            [&]<class T>(T) { random() % 2 == 0 ? void(node.add<T>(node.get<Place>()->number)) : void(); });
    }

    for (int frame = 0; frame < 5; ++frame) for_each_trait([&]<class T>(T) { arrays_in_a_join<T>(); });

    const auto kinds = detail::storage_of(scene).kinds.all();
    EXPECT_THAT(std::ranges::count_if(kinds, [](const auto& kind) { return kind.signature != 0; }),
                testing::AllOf(testing::Gt(8), testing::Lt(100)));
}

TEST_F(Kinds, AFewNodesThatAreSwitchedOffOnlyCutTheArray) {
    spawn(nodes[10]);
    nodes[10].set_enabled(false);
    nodes[500].set_enabled(false);
    play(3);
    std::set<int> seen;

    scene.each<const Place, const Pace>(
        [&](const Place& place, const Pace& /*pace*/) { seen.insert(place.number); });

    EXPECT_EQ(arrays_in_a_join(), 3);
    EXPECT_EQ(seen.size(), 498U);
    EXPECT_FALSE(seen.contains(10) || seen.contains(500) || seen.contains(1000));
}

TEST_F(Kinds, AnOrderedJoinOverOneKindKeepsItsOrderAndCanPrune) {
    for (const std::size_t moved : {2, 4}) nodes[moved].set_parent(nodes[600]);
    InOrder first;
    traverse(scene.root(), first);
    for (int frame = 0; frame < 300; ++frame) traverse(scene.root(), InOrder{});
    ASSERT_TRUE(is_steady<Place>());
    InOrder whole;
    InOrder pruned;
    pruned.prunes = 600;

    traverse(scene.root(), whole);
    traverse(scene.root(), pruned);

    EXPECT_EQ(whole.seen, first.seen);
    std::erase_if(first.seen, [](int number) { return number == 2 || number == 4; });
    EXPECT_EQ(pruned.seen, first.seen);
}

TEST_F(Kinds, NothingSettlesWhileALoneAcceptHoldsAComponent) {
    struct Held : Visitable<Held> {};
    struct Player : Visitor<Player, Held> {
        std::function<void()> work;
        void apply(Held& /*held*/) const { work(); }
    } player;
    play(3);
    const Place* last = &*nodes[998].get<const Place>();
    player.work = [&] {
        nodes[0].destroy();
        play(2);
        EXPECT_EQ(&*nodes[998].get<const Place>(), last);
    };

    Held{}.accept(player);

    EXPECT_EQ(arrays_in_a_join(), 1);
}

TEST_F(Kinds, ALoopInADestructorDoesNotMeetTheDyingNode) {
    struct Marked {};
    struct LastWords {
        std::shared_ptr<void> say;
    };
    const Scene other;
    const Node dying = other.root().create_child();
    std::vector<std::size_t> met;
    const auto count_marked = [&](void* /*nothing*/) {
        met.push_back(0);
        other.each<const Place, const Marked>(
            [&](const Place& /*place*/, const Marked& /*mark*/) { ++met.back(); });
    };
    dying.add(LastWords{{nullptr, count_marked}});  // Its column is the first.
    for (int i = 0; i < 500; ++i) {
        const Node node = i == 0 ? dying : other.root().create_child();
        node.add<Place>();
        node.add<Marked>();
    }
    other.pack<Place, Marked>();
    count_marked(nullptr);

    dying.destroy();

    EXPECT_THAT(met, testing::ElementsAre(500, 499));
}

struct Step : EntitySystem<Step, Pace, const Place> {
    static constexpr bool independent = true;
    static void process_entity(Pace& pace, const Place& /*place*/) { ++pace.number; }
};

class LargeScene : public Kinds {
protected:
    LargeScene() : Kinds{20'000} {}
};

TEST_F(LargeScene, ThreadsShareTheKindsAndMarkWhatTheyWrite) {
    play(3);
    nodes[2].set_enabled(false);
    ChangeReader reader{scene};
    reader.watch_writes<Pace>();
    reader.mark_read();

    traverse(scene.root(), Step{}, {.threads = 3});

    EXPECT_EQ(reader.read().written.size(), 9999U);
    for (int i = 0; i < 20'000; i += 2)
        ASSERT_EQ(nodes[static_cast<std::size_t>(i)].get<const Pace>()->number, i == 2 ? i : i + 1);
}

TEST_F(LargeScene, EditsBetweenTheStepsOfATidyLoseNothing) {
    std::mt19937 random{2};
    const auto any = [&] { return nodes[random() % nodes.size()]; };

    for (int frame = 0; frame < 40; ++frame) {
        for (int i = 0; i < 300; ++i) {
            const Node node = any();
            const Node parent = any();
            if (!node || !parent) continue;
            if (i % 3 == 0 && !node.first_child()) node.destroy();
            if (i % 3 == 1) spawn(parent);
            if (i % 3 == 2 && node.can_move_to(parent)) node.set_parent(parent);
        }
        traverse(scene.root(), InOrder{});
    }

    for (std::size_t i = 0; i < nodes.size(); ++i)
        ASSERT_TRUE(!nodes[i] || std::cmp_equal(nodes[i].get<const Place>()->number, i));
}

TEST(TinyScene, KeepsToTreeOrderEvenInEach) {
    const Scene scene;
    const Node late = scene.root().create_child().add<Place>(2).node();
    scene.root().create_child().add<Place>(1).node().move_before(late);
    std::vector<int> seen;

    scene.each<const Place>([&](const Place& place) { seen.push_back(place.number); });

    EXPECT_THAT(seen, testing::ElementsAre(1, 2));
}

TEST(SmallScene, TakesTheRealHopsInAProgramBuiltWithoutOptimization) {
    const Scene scene;

    EXPECT_TRUE(columnar::needs_real_calls(scene.root(), {}));
}

}  // namespace
