#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <memory>
#include <string>
#include <utility>

namespace {

using namespace bough;
using namespace support;

/// Destroys another node when it is itself destroyed.
struct Owner {
    std::shared_ptr<void> deed;

    explicit Owner(Node owned)
        : deed{nullptr, [owned](void*) {
                   if (owned) owned.destroy();
               }} {}
};

/// The tree is a(b(c) d).
class EditsInTraversal : public BothPaths {
protected:
    Node a = counted_child(root, "a");
    Node b = counted_child(a, "b");
    Node c = counted_child(b, "c");
    Node d = counted_child(a, "d");
};
RUN_ON_BOTH_PATHS(EditsInTraversal);

TEST_P(EditsInTraversal, ANewNodeIsUsableAtOnceButNotVisited) {
    const std::string log = during_traversal(a, [&] {
        counted_child(b, "new", 7);
        EXPECT_EQ(scene.at("/a/b/new").get<Count>()->value, 7);
    });

    EXPECT_EQ(log, "a b c d");
    EXPECT_EQ(visited(a), "a b c new d");
}

TEST_P(EditsInTraversal, NoOrderVisitsANewNode) {
    const Hook spawn = [](Visit& at) { counted_child(at.node(), "new"); };

    EXPECT_EQ(visited(b, spawn, {.order = Order::breadth}), "b c");
    EXPECT_EQ(visited(d, spawn, {.order = Order::post}), "d");
}

TEST_P(EditsInTraversal, ANewComponentIsNotVisited) {
    d.remove<Count>();

    const std::string log = during_traversal(a, [&] { d.add<Count>(); });

    EXPECT_EQ(log, "a b c");
    EXPECT_EQ(visited(a), "a b c d");
}

TEST_P(EditsInTraversal, AddingMovesNoOtherComponent) {
    during_traversal(a, [&] {
        const Count* before = &*d.get<Count>();

        for (int i = 0; i < 3000; ++i) counted_child(b, "");

        EXPECT_EQ(&*d.get<Count>(), before);
    });
}

TEST_P(EditsInTraversal, DestroyWaitsForTheEnd) {
    const std::string log = during_traversal(a, [&] { b.destroy(); });

    EXPECT_EQ(log, "a b c d");
    EXPECT_FALSE(b);
    EXPECT_FALSE(c);
}

TEST_P(EditsInTraversal, RemoveWaitsForTheEnd) {
    const std::string log = during_traversal(a, [&] { d.remove<Count>(); });

    EXPECT_EQ(log, "a b c d");
    EXPECT_FALSE(d.has<Count>());
}

TEST_P(EditsInTraversal, MovesWaitAndTakeEffectInOrder) {
    const std::string log = during_traversal(a, [&] {
        c.set_parent(a);
        b.set_parent(a);
        EXPECT_EQ(c.parent(), b);
    });

    EXPECT_EQ(log, "a b c d");
    EXPECT_EQ(names_of(a.children()), "d c b");
}

TEST_P(EditsInTraversal, ANewChildIsAttachedAheadOfAWaitingMove) {
    during_traversal(a, [&] {
        c.set_parent(d);
        d.create_child("new");
    });

    EXPECT_EQ(names_of(d.children()), "new c");
}

TEST_P(EditsInTraversal, ReorderingWaitsForTheEnd) {
    const std::string log = during_traversal(a, [&] {
        d.move_before(b);
        c.set_parent(a);
        c.move_after(d);
    });

    EXPECT_EQ(log, "a b c d");
    EXPECT_EQ(names_of(a.children()), "d c b");
}

TEST_P(EditsInTraversal, EditsTakeEffectAfterAnException) {
    const auto destroy_and_fail = [&] {
        b.destroy();
        throw Error("failed");
    };

    EXPECT_EQ(error_from([&] { during_traversal(a, destroy_and_fail); }), "failed");
    EXPECT_FALSE(b);
}

TEST_P(EditsInTraversal, AnEditWhoseTargetHasGoneDoesNothing) {
    during_traversal(a, [&] {
        b.destroy();
        c.remove<Count>();
        c.set_parent(d);
        c.destroy();
        b.destroy();
    });

    EXPECT_EQ(names_of(a.descendants()), "d");
}

TEST_P(EditsInTraversal, AddCancelsAWaitingRemove) {
    const auto count = b.get<Count>();

    during_traversal(a, [&] {
        b.remove<Count>();
        b.add<Count>(9);
    });

    EXPECT_EQ(count->value, 9);
}

TEST_P(EditsInTraversal, ARemoveAfterThatAddStillHappens) {
    during_traversal(a, [&] {
        b.remove<Count>();
        b.add<Count>();
        b.remove<Count>();
    });

    EXPECT_FALSE(b.has<Count>());
}

TEST_P(EditsInTraversal, AnAddToADoomedNodeDoesNotReachItsSlotsNextOccupant) {
    during_traversal(a, [&] {
        d.destroy();
        d.add<Weight>();
    });

    const Node next = a.create_child();

    EXPECT_FALSE(next.has<Weight>());
    EXPECT_FALSE(next.has<Count>());
}

TEST_P(EditsInTraversal, DestroyingTheSecondOfTwoEqualNodesTwiceSparesTheFirst) {
    const Node twin = counted_child(a, "d");

    during_traversal(a, [&] {
        twin.destroy();
        twin.destroy();
    });

    EXPECT_TRUE(d);
    EXPECT_EQ(names_of(a.children()), "b d");
}

TEST_P(EditsInTraversal, DoomedCoversTheSubtreeAndNothingElse) {
    during_traversal(a, [&] {
        b.destroy();

        EXPECT_TRUE(b.alive() && b.doomed());
        EXPECT_TRUE(c.doomed());
        EXPECT_TRUE(c.create_child().doomed());
        EXPECT_FALSE(a.doomed() || d.doomed());
    });
}

TEST_P(EditsInTraversal, ANodeMovedOutFirstIsNotDoomed) {
    during_traversal(a, [&] {
        c.set_parent(d);
        b.destroy();
        EXPECT_FALSE(c.doomed());
    });

    EXPECT_EQ(c.parent(), d);
}

TEST_P(EditsInTraversal, ANodeMovedInFirstIsDoomed) {
    during_traversal(a, [&] {
        d.set_parent(c);
        b.destroy();
        EXPECT_TRUE(d.doomed());
    });

    EXPECT_FALSE(d);
}

TEST_P(EditsInTraversal, ADoomedParentIsRefusedAtTheCall) {
    during_traversal(a, [&] {
        b.destroy();

        EXPECT_EQ(error_from([&] { d.set_parent(c); }),
                  R"(cannot move "/a/d" under "/a/b/c": the new parent is doomed, waiting to be destroyed)");
    });
}

TEST_P(EditsInTraversal, ACycleWithAWaitingMoveIsRefusedAtTheCall) {
    during_traversal(a, [&] {
        b.set_parent(d);

        EXPECT_EQ(error_from([&] { d.set_parent(c); }),
                  R"(cannot move "/a/d" under "/a/b/c": that would make a cycle; move "/a/b/c" out first)");
    });
}

TEST_P(EditsInTraversal, AWaitingMoveCanMakeRoomForAnother) {
    during_traversal(a, [&] {
        c.set_parent(a);
        b.set_parent(c);
    });

    EXPECT_EQ(b.path(), "/a/c/b");
}

TEST_P(EditsInTraversal, ANestedTraversalSeesTheStructureOfTheOutermost) {
    std::string inner;
    std::string from_new = "not run";

    during_traversal(a, [&] {
        const Node fresh = counted_child(b, "new");
        d.destroy();
        inner = visited(a);
        from_new = visited(fresh);
    });

    EXPECT_EQ(inner, "a b c d");
    EXPECT_EQ(from_new, "");
}

TEST_P(EditsInTraversal, ANestedTraversalsEditsWaitForTheOutermost) {
    const std::string log = during_traversal(a, [&] { during_traversal(b, [&] { d.destroy(); }); });

    EXPECT_EQ(log, "a b c d");
    EXPECT_FALSE(d);
}

TEST_P(EditsInTraversal, StoppingANestedTraversalByTheSameSystemSparesTheOuter) {
    Probe probe;
    probe.hook = [&](Visit& at) {
        if (at.node() == a) traverse(b, probe, {.dt = 1});
        if (at.dt() == 1) at.stop();
    };

    traverse(a, probe);

    EXPECT_EQ(probe.log, "a b b c d");
}

TEST_P(EditsInTraversal, EachFollowsTheSameRule) {
    int calls = 0;

    scene.each<Count>([&](Node node, Count&) {
        ++calls;
        counted_child(root, "new");
        node.destroy();
    });

    EXPECT_EQ(calls, 4);
    EXPECT_EQ(visited(root), "new new new new");
}

TEST_P(EditsInTraversal, AnotherSceneIsEditedAtOnce) {
    Scene other;
    const Node outsider = other.root().create_child();

    during_traversal(a, [&] {
        outsider.destroy();

        EXPECT_FALSE(outsider);
    });
}

TEST_P(EditsInTraversal, AComponentsDestructorMayDestroyAnotherNode) {
    c.add<Owner>(d);

    during_traversal(a, [&] { b.destroy(); });

    EXPECT_TRUE(a.children().empty());
}

TEST_P(EditsInTraversal, AHandlerMayDestroyTheScene) {
    during_traversal(a, [&] {
        b.destroy();
        scene = Scene{};
        EXPECT_FALSE(a);
    });

    EXPECT_FALSE(d);
    EXPECT_EQ(scene.size(), 0U);
}

TEST_P(EditsInTraversal, AHandlerMayMoveTheScene) {
    Scene new_home;

    const std::string log = during_traversal(a, [&] {
        new_home = std::move(scene);
        b.destroy();
    });

    EXPECT_EQ(log, "a b c d");
    EXPECT_EQ(&a.scene(), &new_home);
    EXPECT_FALSE(b);
}

struct Sprouting : Visitor<Sprouting, const Count> {
    int entered = 0;

    void enter(Visit& at) {
        if (entered++ == 0) at.node().create_child();
    }
    void apply(const Count& /*count*/) {}
};

TEST(EditsInAWalk, BreadthFirstDoesNotEnterANewNode) {
    const Scene scene;
    Sprouting system;

    traverse(scene.root(), system, {.order = Order::breadth});

    EXPECT_EQ(system.entered, 1);
}

TEST(EditsInAWalk, AMoveInPlaceDoesNotUndoALaterRemovalOfTheTransform) {
    for (const bool removed_before_too : {false, true}) {
        const Scene scene;
        const Node node = scene.root().create_child().add<Transform>().node();
        const Node shelf = scene.root().create_child();

        scene.each<const Transform>([&](const Transform& /*transform*/) {
            if (removed_before_too) node.remove<Transform>();
            reparent_in_place(node, shelf);
            node.remove<Transform>();
        });

        EXPECT_EQ(node.parent(), shelf);
        EXPECT_FALSE(node.has<Transform>());
    }
}

}  // namespace
