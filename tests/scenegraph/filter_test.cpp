#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

struct Frozen {};

template <class... Ts>
struct Lister : EntitySystem<Lister<Ts...>, Ts...> {
    std::string log;
    Hook hook;

    void process_entity(auto&... arguments) {
        Visit& at = std::get<sizeof...(arguments) - 1>(std::tie(arguments...));
        append(log, at.node().name());
        if (hook) hook(at);
    }

    std::string list(Node from, const Options& options = {}) {
        traverse(from, *this, options);
        return std::exchange(log, "");
    }
};

/// The tree is a(b(c) d).
class Filters : public BothPaths {
protected:
    Node a = counted_child(root, "a");
    Node b = counted_child(a, "b");
    Node c = counted_child(b, "c");
    Node d = counted_child(a, "d");
};
RUN_ON_BOTH_PATHS(Filters);

TEST_P(Filters, WithAndWithoutAreAlwaysCurrent) {
    Lister<const Count, Without<Frozen>> moving;
    Lister<const Count, With<Frozen>> frozen;
    EXPECT_EQ(moving.list(root), "a b c d");
    EXPECT_EQ(frozen.list(root), "");

    b.add<Frozen>();
    EXPECT_EQ(moving.list(root), "a c d");
    EXPECT_EQ(frozen.list(root), "b");

    b.remove<Frozen>();
    EXPECT_EQ(moving.list(root, {.order = Order::post}), "c b d a");
}

TEST_P(Filters, AnOptionalComesAsAPointer) {
    c.add<Weight>(5);

    scene.each<Count, Optional<const Weight>, Optional<Frozen>>(
        [](Count& count, const Weight* weight, Frozen* frozen) {
            count.value = weight != nullptr && frozen == nullptr ? weight->grams : -1;
        });

    EXPECT_EQ(c.get<Count>()->value, 5);
    EXPECT_EQ(d.get<Count>()->value, -1);
}

TEST_P(Filters, PruneAndALoneAcceptWorkWithThem) {
    Lister<const Count, Without<Frozen>> system;
    system.hook = at_node(b, [](Visit& at) { at.prune(); });
    d.add<Frozen>();

    d.accept(system);
    c.accept(system);

    EXPECT_EQ(system.list(root), "c a b");
}

TEST_P(Filters, EachChangeIsSeenOnceBeforeTheWriterAfterItOrEveryThirdFrame) {
    Lister<Changed<const Count>> before;
    Lister<Changed<const Count>> after;
    Lister<Changed<const Count>> seldom;
    for (auto* system : {&before, &after, &seldom}) EXPECT_EQ(system->list(root), "a b c d");

    std::string seen_before;
    std::string seen_after;
    for (const Node node : {d, b, c}) {
        seen_before += before.list(root) + ';';
        node.get<Count>()->value += 1;
        seen_after += after.list(root) + ';';
    }

    EXPECT_EQ(seen_before + before.list(root), ";d;b;c");
    EXPECT_EQ(seen_after + after.list(root), "d;b;c;");
    EXPECT_EQ(seldom.list(root), "b c d");
    EXPECT_EQ(seldom.list(root), "");
}

TEST_P(Filters, ConstAccessAndRowsThatAFilterLeavesOutMarkNothing) {
    Lister<Changed<const Count>> watcher;
    c.add<Frozen>();
    watcher.list(root);

    visited(root);
    scene.each<const Count>([](const Count&) {});
    EXPECT_EQ(watcher.list(root), "");
    scene.each<Count, With<Frozen>>([](Count&) {});
    EXPECT_EQ(watcher.list(root), "c");
    scene.each<Count>([](Count&) {});
    EXPECT_EQ(watcher.list(root), "a b c d");
}

TEST_P(Filters, ASystemsOwnWriteIsNewsOnlyToOthers) {
    Lister<Changed<Count>> writer;
    Lister<Changed<const Count>> watcher;
    watcher.list(root);
    writer.hook = at_node(d, [&](Visit&) { a.get<Count>()->value = 1; });

    writer.list(root);

    EXPECT_EQ(watcher.list(root), "a b c d");
    EXPECT_EQ(writer.list(root), "a");
    EXPECT_EQ(writer.list(root), "");
}

TEST_P(Filters, AChangeWaitsUntilItsNodeIsVisitedHoweverTheRowsMove) {
    Lister<Changed<const Count>> watcher;
    watcher.list(root);
    c.get<Count>()->value = d.get<Count>()->value = 1;

    EXPECT_EQ(watcher.list(b), "c");
    d.move_before(b);
    for (int i = 0; i < 300; ++i) visited(root);

    EXPECT_EQ(watcher.list(root), "d");
}

TEST_P(Filters, OneSystemKeepsTwoScenesApartAndOneChangeOfSeveralIsEnough) {
    const Scene other;
    counted_child(other.root(), "x").add<Weight>();
    b.add<Weight>();
    Lister<Changed<const Count>, Changed<const Weight>> watcher;

    EXPECT_EQ(watcher.list(root), "b");
    EXPECT_EQ(watcher.list(other.root()), "x");
    b.get<Weight>()->grams = 1;
    EXPECT_EQ(watcher.list(other.root()), "");
    EXPECT_EQ(watcher.list(root), "b");
}

TEST_P(Filters, TransformSystemAndAWatcherDoNotStealEachOthersChanges) {
    for (const Node node : {a, b, c, d}) node.add<Transform>();
    Lister<Changed<const Transform>> local;
    Lister<Changed<const WorldTransform>> world;
    traverse(root, TransformSystem{});
    local.list(root);
    world.list(root);

    b.get<Transform>()->translation.x = 2;
    EXPECT_EQ(local.list(root), "b");
    traverse(root, TransformSystem{});

    EXPECT_EQ(c.get<const WorldTransform>()->position().x, 2);
    EXPECT_EQ(world.list(root), "b c");
}

TEST_P(Filters, TheTraceSaysWhichOneLeftANodeOut) {
    Lister<Changed<const Count>, Without<Frozen>, Optional<Weight>> system;
    system.list(root);
    a.get<Count>()->value = 1;
    b.add<Frozen>();
    Trace trace;

    system.list(root, {.trace = &trace});

    EXPECT_THAT(trace.steps().at(0).hop_two, HasSubstr("process_entity(const Count&, Weight*, Visit&)"));
    EXPECT_EQ(trace.steps().at(1).reason, "the node has Frozen");
    EXPECT_EQ(trace.steps().at(2).reason, "no change to Count since it was last seen");
}

TEST_P(Filters, ASubtreeThatIsSwitchedOffIsSkippedInEveryWay) {
    b.set_enabled(false);

    for (const Order order : {Order::pre, Order::breadth})
        EXPECT_EQ(visited(root, {}, {.order = order}), "a d");
    EXPECT_EQ(visited(root, {}, {.order = Order::post}), "d a");
    EXPECT_EQ(visited(c), "");
    EXPECT_EQ(names_of(entities_with<Count>(scene)), "a d");
    int visits = 0;
    scene.each<Count>([&](Count&) { ++visits; });
    EXPECT_EQ(visits, 2);
    EXPECT_NO_THROW(visited(root, {}, {.strict = true}));
    EXPECT_TRUE(c.enabled());

    b.set_enabled(true);
    EXPECT_EQ(visited(root), "a b c d");
}

TEST_P(Filters, PruningAboveASwitchedOffSubtreeSkipsNoMoreThanItShould) {
    counted_child(root, "e");
    for (int i = 0; i < 300; ++i) visited(root);
    b.set_enabled(false);

    EXPECT_EQ(visited(root, at_node(a, [](Visit& at) { at.prune(); })), "a e");
}

TEST_P(Filters, SwitchingOffLeavesARunningTraversalAlone) {
    EXPECT_EQ(during_traversal(a, [&] { b.set_enabled(false); }), "a b c d");
    EXPECT_EQ(visited(a), "a d");
}

TEST_P(Filters, WorldMatricesCatchUpWhenASubtreeIsSwitchedOnAgain) {
    for (const Node node : {a, c}) node.add<Transform>();
    traverse(root, TransformSystem{});
    b.set_enabled(false);
    a.get<Transform>()->translation.x = 3;
    traverse(root, TransformSystem{});
    EXPECT_EQ(c.get<const WorldTransform>()->position().x, 0);

    b.set_enabled(true);
    traverse(root, TransformSystem{});

    EXPECT_EQ(c.get<const WorldTransform>()->position().x, 3);
}

}  // namespace
