#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

#include <optional>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

struct Chase {
    Node prey;
};
BOOST_DESCRIBE_STRUCT(Chase, (), (prey))

class Observers : public BothPaths {
protected:
    auto logger(const std::string& prefix) {
        return [this, prefix](Node node, auto&...) { append(log, prefix + node.name()); };
    }

    std::string log;
    Node room = counted_child(root, "room");
    Node chair = counted_child(room, "chair");
    Node leg = counted_child(chair, "leg");
    Node lamp = counted_child(room, "lamp");
};
RUN_ON_BOTH_PATHS(Observers);

TEST_P(Observers, HearOfAnAdditionButNotOfAReplacement) {
    const Connection connection = on_add<const Weight>(
        scene, [&](Node, const Weight& weight) { append(log, std::to_string(weight.grams)); });

    lamp.add<Weight>(1);
    lamp.add<Weight>(2);

    EXPECT_EQ(log, "1");
}

TEST_P(Observers, OfRemovalRunLeafFirstOnceEachWithTheParentStillReadable) {
    const Connection removed = on_remove<Count>(scene, [&](Node node, Count&) {
        append(log, node.path());
        EXPECT_TRUE(node.doomed());
        node.destroy();
        room.destroy();
    });

    room.destroy();

    EXPECT_EQ(log, "/room/chair/leg /room/chair /room/lamp /room");
    EXPECT_FALSE(room);
}

TEST_P(Observers, OfRemovalAlsoRunWhenTheSceneEnds) {
    std::optional<Scene> house{std::in_place};
    counted_child(counted_child(house->root(), "room"), "chair");
    const Connection connection = on_remove<Count>(*house, [&](Node node, Count&) {
        append(log, node.path() + std::to_string(node.scene().size()));
        node.destroy();
    });

    house.reset();

    EXPECT_EQ(log, "/room/chair2 /room2");
    EXPECT_FALSE(connection.connected());
}

TEST_P(Observers, OfRemoveRunOnceEvenIfTheyRemoveItAgain) {
    const Connection connection = on_remove<Count>(scene, [&](Node node, Count&) {
        append(log, node.name());
        node.remove<Count>();
    });

    lamp.remove<Count>();

    EXPECT_EQ(log, "lamp");
    EXPECT_FALSE(lamp.has<Count>());
}

TEST_P(Observers, RunInTheOrderAddedAlsoForWhatTheyCauseThemselves) {
    const Connection first = on_add<Weight>(scene, [&](Node node, Weight&) {
        append(log, "1" + node.name());
        if (node == lamp) leg.add<Weight>();
    });
    const Connection second = on_add<Weight>(scene, logger("2"));
    const Connection third = on_remove<Weight>(scene, logger("3"));
    const Connection fourth = on_destroy(scene, logger("4"));
    const Connection fifth = on_remove<Count>(scene, logger("5"));

    lamp.add<Weight>();
    lamp.destroy();

    EXPECT_EQ(log, "1lamp 2lamp 1leg 2leg 3lamp 4lamp 5lamp");
}

TEST_P(Observers, WaitForTheEndOfATraversalAndHearOfAnAdditionBeforeItsRemoval) {
    const Connection added = on_add<Weight>(scene, logger("+"));
    const Connection removed = on_remove<Weight>(scene, logger("-"));

    during_traversal(room, [&] {
        lamp.destroy();
        lamp.add<Weight>();
        EXPECT_EQ(log, "");
    });

    EXPECT_EQ(log, "+lamp -lamp");
}

TEST_P(Observers, OnLoadRunOnlyAfterReferencesResolveAndNotAtAllIfItFails) {
    scene.registry().add<Chase>("Chase");
    const Connection added = on_add<Chase>(scene, [&](Node, Chase& chase) {
        append(log, chase.prey.name() + (chase.prey.has<RigidBody>() ? " with a body" : ""));
    });
    const Connection destroyed = on_destroy(scene, logger("-"));
    const std::string start =
        R"({"bough": 1, "nodes": [{"name": "cat", "components": {"Chase": {"prey": "mouse"}}},
                                 {"name": "mouse", "components": {"RigidBody": )";

    EXPECT_THROW(load_text(start + R"({"mas": 1}}}]})", root), Error);
    load_text(start + "{}}}]}", root);

    EXPECT_EQ(log, "mouse with a body");
}

TEST_P(Observers, SeeWholeInstancesAndWholeEntities) {
    struct Crate : EntityClass<Count, Weight> {};
    const Connection added = on_add<Count>(
        scene, [&](Node node, Count&) { append(log, std::to_string(node.get<Weight>()->grams)); });

    instantiate(lamp, root, Weight{1});
    spawn<Crate>(root, Weight{2});
    spawn_many<Crate>(root, 2,
                      [](std::size_t i, Count&, Weight& weight) { weight.grams = 3 + static_cast<int>(i); });

    EXPECT_EQ(log, "1 2 3 4");
}

TEST_P(Observers, OfReparentingGetTheOldParentAndIgnoreReordering) {
    const Connection moved =
        on_reparent(scene, [&](Node node, Node old) { append(log, old.name() + ">" + node.path()); });

    lamp.move_before(chair);
    lamp.set_parent(room);
    leg.set_parent(lamp);
    reparent_in_place(leg, room);

    EXPECT_EQ(log, "chair>/room/lamp/leg lamp>/room/leg");
}

TEST_P(Observers, EndWithTheirConnectionUnlessReleased) {
    {
        const Connection scoped = on_add<Weight>(scene, logger("scoped "));
        on_add<Weight>(scene, logger("released ")).release();
    }

    lamp.add<Weight>();

    EXPECT_EQ(log, "released lamp");
}

TEST_P(Observers, OneThatThrowsHoldsUpNeitherTheOthersNorTheEdit) {
    const Connection thrower = on_destroy(scene, [](Node) { throw Error("no"); });
    const Connection other = on_destroy(scene, logger(""));

    EXPECT_THAT(error_from([&] { chair.destroy(); }), HasSubstr("no"));

    EXPECT_EQ(log, "leg chair");
    EXPECT_FALSE(chair);
    EXPECT_NO_THROW(lamp.add<Weight>());
}

TEST_P(Observers, OneMayEndTheScene) {
    std::optional<Scene> house{std::in_place};
    const Node node = counted_child(counted_child(house->root(), "a"), "b").parent();
    Connection connection;
    connection = on_destroy(*house, [&](Node) {
        connection.disconnect();
        house.reset();
    });

    node.destroy();

    EXPECT_FALSE(node);
}

TEST_P(Observers, ATransformThatOneChangesAfterPropagationIsNotForgotten) {
    lamp.add<Transform>();
    const Connection added = on_add<const WorldTransform>(
        scene, [](Node node, const WorldTransform&) { node.get<Transform>()->translation.x = 5; });

    traverse(root, TransformSystem{});
    traverse(root, TransformSystem{});

    EXPECT_EQ(lamp.get<WorldTransform>()->position().x, 5);
}

}  // namespace
