#include "support/errors.hpp"
#include "support/other_marker.hpp"
#include "support/probes.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <future>
#include <list>
#include <memory>
#include <string>
#include <vector>

namespace {

using namespace bough;
using support::Count;
using support::error_from;
using support::Weight;

struct Marker {
    int number = 0;
};

struct SumMarkers : Visitor<SumMarkers, const Marker> {
    int sum = 0;
    void apply(const Marker& marker) { sum += marker.number; }
};

struct MoveOnly {
    std::unique_ptr<int> number;
};

struct alignas(256) OverAligned {
    int number = 0;
};

struct Empty {};

struct SelfPointing {
    std::string text;
    std::list<int> numbers;
};

struct Fussy {
    int number;

    explicit Fussy(int value) : number{value} {
        if (value < 0) throw Error("negative");
    }
};

struct Shared {
    std::shared_ptr<int> token;
};

struct Base : Visitable<Base> {};
struct Derived : Visitable<Derived, Base> {};

constexpr int many = 3000;

/// Gives thousands of nodes a component each, out of order, and then scrambles the tree and destroys
/// a third of it, so that rows are rearranged and every component has to move.
template <class Make>
void fill_and_scramble(Scene& scene, Make make) {
    std::vector<Node> nodes;
    nodes.reserve(many);
    for (int i = 0; i < many; ++i) nodes.push_back(support::counted_child(scene.root(), "", i));
    for (int i = many - 1; i >= 0; --i) nodes[i].add(make(i));
    for (int i = 0; i < many; ++i) {
        const Node node = nodes[i * 7 % many];
        if (i % 3 == 0) {
            node.destroy();
        } else {
            node.set_parent(scene.root());
        }
    }
    for (int frame = 0; frame < 3; ++frame) support::visited(scene.root());
}

/// How many Ts still agree with the Count of their node.
template <class T, class Agrees>
int count_intact(const Scene& scene, Agrees agrees) {
    int intact = 0;
    scene.each<const T, const Count>(
        [&](const T& component, const Count& count) { intact += agrees(component, count.value) ? 1 : 0; });
    return intact;
}

constexpr int survivors = many - many / 3;

TEST(Storage, KeepsMoveOnlyComponents) {
    Scene scene;

    fill_and_scramble(scene, [](int i) { return MoveOnly{std::make_unique<int>(i)}; });

    EXPECT_EQ(count_intact<MoveOnly>(scene, [](const MoveOnly& held, int i) { return *held.number == i; }),
              survivors);
}

TEST(Storage, KeepsOverAlignedComponentsAligned) {
    Scene scene;

    fill_and_scramble(scene, [](int i) { return OverAligned{i}; });

    const auto aligned = [](const OverAligned& held, int i) {
        return held.number == i && reinterpret_cast<std::uintptr_t>(&held) % alignof(OverAligned) == 0;
    };
    EXPECT_EQ(count_intact<OverAligned>(scene, aligned), survivors);
}

TEST(Storage, PassesEmptyComponentsToCallbacksLikeAnyOther) {
    Scene scene;

    fill_and_scramble(scene, [](int) { return Empty{}; });

    EXPECT_EQ(count_intact<Empty>(scene, [](const Empty&, int) { return true; }), survivors);
}

TEST(Storage, KeepsSelfPointingComponents) {
    Scene scene;

    fill_and_scramble(scene, [](int i) { return SelfPointing{std::to_string(i), {i, -i}}; });

    const auto whole = [](const SelfPointing& held, int i) {
        return held.text == std::to_string(i) && held.numbers == std::list{i, -i};
    };
    EXPECT_EQ(count_intact<SelfPointing>(scene, whole), survivors);
}

TEST(Storage, DestroysEachComponentExactlyOnce) {
    const auto token = std::make_shared<int>();
    Scene scene;
    fill_and_scramble(scene, [&](int) { return Shared{token}; });
    EXPECT_EQ(token.use_count(), 1 + survivors);

    scene.root().first_child().add<Shared>();
    scene.root().children().back().remove<Shared>();
    EXPECT_EQ(token.use_count(), 1 + survivors - 2);

    scene = Scene{};
    EXPECT_EQ(token.use_count(), 1);
}

TEST(Storage, PacksAScrambledColumnBackIntoTreeOrder) {
    Scene scene;

    fill_and_scramble(scene, [](int i) { return Weight{i}; });

    const Weight* next = &*scene.root().first_child().get<const Weight>();
    for (const Node node : scene.root().children()) ASSERT_EQ(&*node.get<const Weight>(), next++);
}

TEST(Add, LeavesNothingBehindWhenTheConstructorThrows) {
    Scene scene;

    EXPECT_EQ(error_from([&] { scene.root().add<Fussy>(-1); }), "negative");
    EXPECT_FALSE(scene.root().has<Fussy>());
}

TEST(Add, KeepsTheOldComponentWhenItsReplacementThrows) {
    Scene scene;
    const auto fussy = scene.root().add<Fussy>(1);

    EXPECT_EQ(error_from([&] { scene.root().add<Fussy>(-1); }), "negative");
    EXPECT_EQ(fussy->number, 1);
}

TEST(Add, PrefersParenthesesToBraces) {
    Scene scene;

    const auto numbers = scene.root().add<std::vector<int>>(3, 7);

    EXPECT_EQ(*numbers, (std::vector{7, 7, 7}));
}

TEST(Add, ReplacesInPlace) {
    Scene scene;
    const auto weight = scene.root().add<Weight>(1);
    const Weight* address = &*weight;

    scene.root().add(Weight{2});

    EXPECT_EQ(weight->grams, 2);
    EXPECT_EQ(&*weight, address);
}

TEST(Add, CanReplaceAComponentWithItself) {
    Scene scene;
    const auto held = scene.root().add(SelfPointing{"text", {1, 2}});

    scene.root().add(*held);

    EXPECT_EQ(held->numbers, (std::list{1, 2}));
}

TEST(Get, MatchesTheExactTypeOnly) {
    Scene scene;

    scene.root().add<Derived>();

    EXPECT_TRUE(scene.root().has<Derived>());
    EXPECT_FALSE(scene.root().has<Base>());
    EXPECT_FALSE(scene.root().try_get<Base>());
}

TEST(Get, SaysWhatIsMissingAndWhere) {
    Scene scene;
    const Node ship = scene.root().create_child("ship");

    EXPECT_EQ(error_from([&] { ship.get<Weight>(); }),
              R"(cannot get Weight from "/ship": it has none; add one, or use try_get)");
}

TEST(Remove, SaysWhetherThereWasOne) {
    Scene scene;
    scene.root().add<Weight>();

    EXPECT_TRUE(scene.root().remove<Weight>());
    EXPECT_FALSE(scene.root().remove<Weight>());
}

/// Builds scenes that meet the two types in this order, and counts the values that come back right.
template <class First, class Second>
int use_in_order() {
    int right = 0;
    for (int round = 0; round < 20; ++round) {
        Scene scene;
        for (int i = 0; i < 500; ++i) {
            const Node node = scene.root().create_child();
            node.add<First>(i);
            node.add<Second>(i);
        }
        right += count_intact<Weight>(scene, [](const Weight& weight, int i) { return weight.grams == i; });
    }
    return right;
}

TEST(TwoScenes, OnTwoThreadsMeetTypesInOppositeOrders) {
#ifdef BOUGH_NO_THREADS
    GTEST_SKIP() << "there are no threads here";
#endif
    auto one = std::async(std::launch::async, use_in_order<Count, Weight>);
    auto other = std::async(std::launch::async, use_in_order<Weight, Count>);

    EXPECT_EQ(one.get(), 10'000);
    EXPECT_EQ(other.get(), 10'000);
}

}  // namespace

void support::add_other_marker(Node node, int number) { node.add<Marker>(number); }

int support::sum_other_markers(Node from) {
    SumMarkers markers;
    traverse(from, markers);
    return markers.sum;
}
