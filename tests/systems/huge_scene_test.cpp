// A million nodes on a small stack: recursion would crash, and quadratic time would never finish.
#include "support/deadline.hpp"
#include "support/errors.hpp"
#include "support/small_stack.hpp"

#include <bough/bough.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>

namespace {

using namespace bough;
using support::on_small_stack;

constexpr std::size_t million = 1'000'000;
constexpr std::chrono::seconds million_deadline{240};

struct Census : Visitor<Census, const Transform> {
    std::size_t transforms = 0;
    std::size_t deepest = 0;

    void apply(const Transform& /*transform*/) { ++transforms; }
    void leave(Visit& at) { deepest = std::max(deepest, at.depth()); }
};

Node step_from(Node parent) { return parent.create_child("n").add<Transform>(glm::vec3{1, 0, 0}).node(); }

void expect_census(const Scene& scene, std::size_t deepest) {
    for (const Order order : {Order::pre, Order::post, Order::breadth}) {
        Census census;
        traverse(scene.root(), census, {.order = order});
        EXPECT_EQ(census.transforms, million);
        EXPECT_EQ(census.deepest, deepest);
    }
}

TEST(MillionDeep, IsBuiltWalkedPropagatedClonedAndDestroyed) {
    const support::Deadline deadline{million_deadline};
    on_small_stack([] {
        Scene scene;
        Node tip = scene.root();
        for (std::size_t i = 0; i < million; ++i) tip = step_from(tip);

        expect_census(scene, million);
        EXPECT_EQ(scene.find(tip.path()), tip);

        traverse(scene.root(), TransformSystem{});
        EXPECT_EQ(tip.get<WorldTransform>()->position().x, 1e6F);
        EXPECT_EQ(world_matrix(tip)[3].x, 1e6F);

        const Scene other;
        clone(scene.root().first_child(), other.root());
        expect_census(other, million);

        std::size_t announced = 0;
        const Connection connection = on_destroy(scene, [&](Node) { ++announced; });
        scene.root().first_child().destroy();
        EXPECT_EQ(announced, million);
        EXPECT_EQ(scene.size(), 0U);
    });
}

TEST(MillionDeep, IsBuiltFromTheBottomUpAndEndsWithItsScene) {
    const support::Deadline deadline{million_deadline};
    on_small_stack([] {
        Scene scene;
        const Node tip = scene.root().create_child();
        Node top = tip;
        for (std::size_t i = 1; i < million; ++i) {
            const Node above = scene.root().create_child();
            top.set_parent(above);
            top = above;
        }
        EXPECT_EQ(tip.ancestors().size(), million);

        const std::string refusal = support::error_from([&] { top.set_parent(tip); });
        EXPECT_NE(refusal.find("cycle"), std::string::npos);
        EXPECT_LT(refusal.size(), 400U);

        scene = Scene{};
        EXPECT_FALSE(tip);
    });
}

TEST(MillionSiblings, AreBuiltWalkedPropagatedClonedAndDestroyed) {
    const support::Deadline deadline{million_deadline};
    on_small_stack([] {
        Scene scene;
        Node last;
        for (std::size_t i = 0; i < million; ++i) last = step_from(scene.root());

        expect_census(scene, 1);

        traverse(scene.root(), TransformSystem{});
        EXPECT_EQ(last.get<WorldTransform>()->position().x, 1);

        const Scene other;
        EXPECT_EQ(clone(scene.root(), other.root()).children().size(), million);

        scene.each<const Transform>([](Node node, const Transform&) { node.destroy(); });
        EXPECT_EQ(scene.size(), 0U);
    });
}

}  // namespace
