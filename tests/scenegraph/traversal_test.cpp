#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <string>

namespace {

using namespace bough;
using namespace support;

/// Logs `(a` on entering a, `a` at its Count and `a)` on leaving, and acts at one of those calls.
struct Walker : Visitor<Walker, const Count> {
    std::string log;
    std::string cue;
    Hook action;

    void enter(Visit& at) { record("(" + at.node().name(), at); }
    void apply(const Count& /*count*/, Visit& at) { record(at.node().name(), at); }
    void leave(Visit& at) { record(at.node().name() + ")", at); }

    void record(const std::string& call, Visit& at) {
        append(log, call);
        if (call == cue) action(at);
    }
};

struct StopsAtCount : Visitor<StopsAtCount, const Count, const Weight> {
    int calls = 0;

    void apply(const Count& /*count*/, Visit& at) {
        ++calls;
        at.stop();
    }
    void apply(const Weight& /*weight*/) { ++calls; }
};

struct Weigh : EntitySystem<Weigh, Weight, const Count> {
    std::string log;
    Hook hook;

    void process_entity(Weight& weight, const Count& count, Visit& at) {
        weight.grams += count.value;
        append(log, at.node().name());
        if (hook) hook(at);
    }
};

struct Tally : EntitySystem<Tally, Count> {
    std::string log;

    void enter(Visit& at) { append(log, at.node().name()); }
    void process_entity(Count& count) const { ++count.value; }
};

struct Unordered : Visitor<Unordered, Count> {
    static constexpr bool independent = true;
    Hook hook;

    void apply(Count& count, Visit& at) const {
        ++count.value;
        if (hook) hook(at);
    }
};

struct Overrides : Visitor<Overrides, Count> {
    Node started_at;

    void apply(Count& /*count*/) const {}
    void run(Node from, const Options& /*options*/) override { started_at = from; }
};

struct BigCount : Visitable<BigCount, Count> {};

void prune(Visit& at) { at.prune(); }
void stop(Visit& at) { at.stop(); }
void fail(Visit& /*at*/) { throw Error("failed"); }

/// The tree is a(b(c) d), made in an order that is not its pre-order.
class Traversal : public BothPaths {
protected:
    std::string walk(Order order, const std::string& cue = "", const Hook& action = {}) {
        walker.cue = cue;
        walker.action = action;
        traverse(a, walker, {.order = order});
        return walker.log;
    }

    Node a = counted_child(root, "a", 1);
    Node b = counted_child(a, "b", 2);
    Node d = counted_child(a, "d", 4);
    Node c = counted_child(b, "c", 3);
    Walker walker;
};
RUN_ON_BOTH_PATHS(Traversal);

TEST_P(Traversal, PreOrderVisitsComponentsBeforeChildren) {
    EXPECT_EQ(walk(Order::pre), "(a a (b b (c c c) b) (d d d) a)");
}

TEST_P(Traversal, PostOrderVisitsComponentsAfterChildren) {
    EXPECT_EQ(walk(Order::post), "(a (b (c c c) b b) (d d d) a a)");
}

TEST_P(Traversal, BreadthFirstLeavesANodeBeforeItsChildren) {
    EXPECT_EQ(walk(Order::breadth), "(a a a) (b b b) (d d d) (c c c)");
}

TEST_P(Traversal, KeepsEachOrderWithoutEnterAndLeave) {
    EXPECT_EQ(visited(root), "a b c d");
    EXPECT_EQ(visited(root, {}, {.order = Order::post}), "c b d a");
    EXPECT_EQ(visited(root, {}, {.order = Order::breadth}), "a b d c");
}

TEST_P(Traversal, StaysBelowItsStartingNode) { EXPECT_EQ(visited(b), "b c"); }

TEST_P(Traversal, EntersNodesThatHaveNoComponent) {
    b.remove<Count>();

    EXPECT_EQ(walk(Order::pre), "(a a (b (c c c) b) (d d d) a)");
}

TEST_P(Traversal, CountsDepthFromItsStartingNode) {
    d.set_parent(c);
    std::string depths;
    const Hook note = [&](Visit& at) { append(depths, std::to_string(at.depth())); };

    for (const Order order : {Order::pre, Order::post, Order::breadth}) visited(b, note, {.order = order});

    EXPECT_EQ(depths, "0 1 2 2 1 0 0 1 2");
}

TEST_P(Traversal, PassesOnTheTimeStep) {
    float total = 0;

    visited(root, [&](Visit& at) { total += at.dt(); }, {.dt = 0.25F});

    EXPECT_EQ(total, 1);
}

TEST_P(Traversal, PruneInEnterSkipsChildrenButNotComponents) {
    EXPECT_EQ(walk(Order::pre, "(b", prune), "(a a (b b b) (d d d) a)");
}

TEST_P(Traversal, PruneInApplySkipsChildren) {
    EXPECT_EQ(walk(Order::pre, "b", prune), "(a a (b b b) (d d d) a)");
    EXPECT_EQ(visited(root, at_node(b, prune)), "a b d");
}

TEST_P(Traversal, PruneInLeaveDoesNotReachTheNextNode) {
    EXPECT_EQ(walk(Order::pre, "c)", prune), "(a a (b b (c c c) b) (d d d) a)");
}

TEST_P(Traversal, PostOrderPrunesInEnter) {
    EXPECT_EQ(walk(Order::post, "(b", prune), "(a (b b b) (d d d) a a)");
}

TEST_P(Traversal, PostOrderIgnoresAPruneInApply) {
    EXPECT_EQ(walk(Order::post, "b", prune), "(a (b (c c c) b b) (d d d) a a)");
}

TEST_P(Traversal, BreadthFirstPruneSparesTheSiblings) {
    EXPECT_EQ(walk(Order::breadth, "b", prune), "(a a a) (b b b) (d d d)");
}

TEST_P(Traversal, StopInApplyRunsOnlyThePendingLeaves) {
    EXPECT_EQ(walk(Order::pre, "b", stop), "(a a (b b b) a)");
    EXPECT_EQ(visited(root, at_node(b, stop)), "a b");
}

TEST_P(Traversal, StopInEnterSkipsThatNodesComponents) {
    EXPECT_EQ(walk(Order::pre, "(b", stop), "(a a (b b) a)");
}

TEST_P(Traversal, StopInLeaveEntersNoFurtherNode) {
    EXPECT_EQ(walk(Order::pre, "c)", stop), "(a a (b b (c c c) b) a)");
}

TEST_P(Traversal, PostOrderStopSkipsTheAncestorsComponents) {
    EXPECT_EQ(walk(Order::post, "c", stop), "(a (b (c c c) b) a)");
}

TEST_P(Traversal, BreadthFirstStopLeavesTheCurrentNode) {
    EXPECT_EQ(walk(Order::breadth, "b", stop), "(a a a) (b b b)");
}

TEST_P(Traversal, StopSkipsTheNodesOtherComponents) {
    a.add<Weight>();
    StopsAtCount system;

    traverse(root, system);

    EXPECT_EQ(system.calls, 1);
}

TEST_P(Traversal, NothingRunsAfterAnException) {
    EXPECT_EQ(error_from([&] { walk(Order::pre, "b", fail); }), "failed");
    EXPECT_EQ(walker.log, "(a a (b b");
}

TEST_P(Traversal, TheSceneIsEditableAgainAfterAnException) {
    EXPECT_EQ(error_from([&] { visited(root, fail); }), "failed");

    b.destroy();

    EXPECT_FALSE(b);
    EXPECT_EQ(visited(root), "a d");
}

TEST_P(Traversal, GoesThroughTheSystemsOwnRun) {
    Overrides system;

    traverse(b, system);

    EXPECT_EQ(system.started_at, b);
}

TEST_P(Traversal, AnIndependentSystemVisitsEachComponentBelowItsStartOnce) {
    traverse(root, Unordered{});
    traverse(b, Unordered{});

    EXPECT_EQ(a.get<Count>()->value, 2);
    EXPECT_EQ(c.get<Count>()->value, 5);
    EXPECT_EQ(d.get<Count>()->value, 5);
}

TEST_P(Traversal, AnIndependentSystemCannotPrune) {
    Unordered system;
    system.hook = prune;

    EXPECT_EQ(error_from([&] { traverse(root, system); }),
              "cannot prune in an independent system: it may reach a child before its parent; "
              "remove `independent` from its class");
}

TEST_P(Traversal, PerObjectPutsAnIndependentSystemInTreeOrder) {
    std::string log;
    Unordered system;
    system.hook = [&](Visit& at) { append(log, at.node().name()); };

    traverse(root, system, {.per_object = true});

    EXPECT_EQ(log, "a b c d");
}

TEST_P(Traversal, AnEntitySystemTakesOnlyNodesThatHaveEveryType) {
    d.add<Weight>(10);
    c.add<Weight>(10);
    a.create_child("uncounted").add<Weight>();
    Weigh weigh;

    traverse(root, weigh);

    EXPECT_EQ(weigh.log, "c d");
    EXPECT_EQ(c.get<Weight>()->grams, 13);
}

TEST_P(Traversal, AnEntitySystemDoesNothingWhenATypeWasNeverUsed) {
    Weigh weigh;

    traverse(root, weigh);

    EXPECT_EQ(weigh.log, "");
}

TEST_P(Traversal, AnEntitySystemCanPrune) {
    for (const Node node : a.descendants()) node.add<Weight>();
    Weigh weigh;
    weigh.hook = at_node(b, prune);

    traverse(root, weigh);

    EXPECT_EQ(weigh.log, "b d");
}

TEST_P(Traversal, AnEntitySystemFollowsTheOrderAskedFor) {
    for (const Node node : a.descendants()) node.add<Weight>();
    Weigh weigh;

    traverse(root, weigh, {.order = Order::post});

    EXPECT_EQ(weigh.log, "c b d");
}

TEST_P(Traversal, AnEntitySystemEntersNodesThatDoNotMatch) {
    b.remove<Count>();
    Tally tally;

    traverse(b, tally);

    EXPECT_EQ(tally.log, "b c");
    EXPECT_EQ(c.get<Count>()->value, 4);
}

TEST_P(Traversal, NodeAcceptGivesAnEntitySystemThatNodeOnly) {
    b.add<Weight>();
    c.add<Weight>();
    Weigh weigh;

    b.accept(weigh);

    EXPECT_EQ(weigh.log, "b");
}

TEST_P(Traversal, EachAndEntitySystemsMatchExactTypes) {
    const auto big = a.create_child().add<BigCount>();
    int calls = 0;

    scene.each<Count>([&](Count&) { ++calls; });
    traverse(a, Tally{});

    EXPECT_EQ(calls, 4);
    EXPECT_EQ(big->value, 0);
}

TEST_P(Traversal, EachCanPassTheNode) {
    c.add<Weight>();
    std::string log;

    scene.each<const Count, Weight>([&](Node node, const Count& count, Weight& weight) {
        append(log, node.name());
        weight.grams = count.value;
    });

    EXPECT_EQ(log, "c");
    EXPECT_EQ(c.get<Weight>()->grams, 3);
}

}  // namespace
