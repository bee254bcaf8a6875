// Loops of one edit and one question. Each takes seconds at most, and would take hours if it were quadratic.
#include "support/deadline.hpp"
#include "support/probes.hpp"

#include <bough/systems/physics/physics.hpp>

#include <gtest/gtest.h>

#include <sstream>

namespace {

using namespace bough;
using support::Count;

struct Counter : Visitor<Counter, const AnyComponent> {
    int components = 0;
    void apply(const AnyComponent& /*component*/) { ++components; }
};

class Growth : public testing::Test {
protected:
    static constexpr int many = 100'000;

    std::vector<Node> children(const std::function<std::string(int)>& name, int count = many) const {
        std::vector<Node> nodes(count);
        for (int i = 0; i < count; ++i) nodes[i] = root.create_child(name(i));
        return nodes;
    }
    static std::string numbered(int number) { return 'n' + std::to_string(number); }

    support::Deadline deadline{std::chrono::seconds{60}};
    Scene scene;
    Node root = scene.root();
};

TEST_F(Growth, ReorderThenFindAndPath) {
    const std::vector<Node> nodes = children(numbered);

    for (int i = 1; i < many; ++i) {
        nodes[i].move_before(nodes[i - 1]);
        ASSERT_EQ(scene.find("/n0"), nodes[0]);
        ASSERT_EQ(nodes[i].path(), '/' + numbered(i));
    }
}

TEST_F(Growth, ReorderThenFindAndPathAmongNamesakes) {
    const std::vector<Node> nodes = children([](int /*number*/) { return "orc"; });

    for (int i = 1; i < many; ++i) {
        nodes[i].move_before(nodes[i - 1]);
        ASSERT_EQ(scene.find("/orc"), nodes[i]);
        ASSERT_EQ(nodes[0].path(), "/orc[" + std::to_string(i) + ']');
    }
}

TEST_F(Growth, SubscribeThenSend) {
    for (const Node node : children(numbered)) {
        support::Probe probe;
        subscribe(node.add<Count>(), node.name());
        send(scene, probe, {node.name()});
        ASSERT_EQ(probe.log, node.name());
    }
}

TEST_F(Growth, RenameThenFindInTheRegistry) {
    int number = 0;
    for (const Node node : children(numbered)) {
        const std::string old_name = numbered(number++);
        node.set_name(old_name + " renamed");
        ASSERT_EQ(scene.registry().find(node.name()).value_or(Registry::Entry{}).id, node.id());
        ASSERT_FALSE(scene.registry().find(old_name));
    }
}

TEST_F(Growth, DestroyThenAskWhatIsDoomedAlongAChain) {
    std::vector<Node> chain{root};
    for (int i = 0; i < 2 * many; ++i) chain.push_back(chain.back().create_child());

    scene.freeze([&] {
        for (int i = many; i > 1; --i) {
            chain[i].destroy();
            ASSERT_TRUE(chain.back().doomed());
            ASSERT_FALSE(chain[i - 1].doomed());
        }
    });

    EXPECT_EQ(scene.size(), 1U);
}

TEST_F(Growth, DefineAndUseManyRunTimeTypes) {
    constexpr int types = 20'000;
    for (const Node node : children(numbered, types)) {
        define_component(scene.registry(), node.name(), {{"size", "i32"}});
        add_component(node, node.name()).set("size", 1);
        ASSERT_EQ(components_of(node).size(), 1U);
        Counter counter;
        traverse(node, counter);
        ASSERT_EQ(counter.components, 1);
        clone(node, root).destroy();
    }
    std::stringstream file;
    const Scene loaded;

    save(root, file);
    load(file, loaded.root());

    EXPECT_EQ(get_component(loaded.at("/n777"), "n777").get<int>("size"), 1);
}

TEST_F(Growth, MoveOrDestroyAColliderThenAskWhatIsThere) {
    const std::vector<Node> boxes = children(numbered, 30'000);
    const Node bag = root.create_child();
    int number = 0;
    for (const Node box : boxes) {
        const std::div_t cell = std::div(number++, 100);
        box.add<Transform>(glm::vec3{4 * cell.rem, 4 * cell.quot, 0});
        box.add(Collider::box({1, 1}));
    }

    for (const Node box : boxes) {
        const glm::vec2 place{box.get<const Transform>()->translation};
        box.set_parent(bag);
        ASSERT_EQ(colliders_at(scene, place).size(), 1U);
        box.destroy();
        ASSERT_EQ(colliders_at(scene, place).size(), 0U);
    }
}

TEST_F(Growth, SendEachOfOneNodesManyEvents) {
    const Node hub = support::counted_child(root, "hub");
    const auto subscriptions = hub.add<Subscriptions>();
    for (int i = 0; i < many; ++i) subscriptions->list.push_back({numbered(i), "Count"});

    for (int i = 0; i < many; ++i) {
        support::Probe probe;
        send(scene, probe, {numbered(i)});
        ASSERT_EQ(probe.log, "hub");
    }
}

TEST_F(Growth, TryManyRunTimeTypesOnOneNode) {
    const Node node = support::counted_child(root, "lab");

    for (int i = 0; i < many / 2; ++i) {
        define_component(scene.registry(), numbered(i), {{"text", "string"}});
        add_component(node, numbered(i));
        ASSERT_EQ(components_of(node).size(), 2U);
        remove_component(node, numbered(i));
    }
}

TEST_F(Growth, SendAlongAChainWhoseLowerHalfIsSwitchedOff) {
    std::vector<Node> chain{root};
    for (int i = 0; i < many; ++i) {
        chain.push_back(chain.back().create_child());
        subscribe(chain.back().add<Count>(), "ping");
    }
    chain[many / 2 + 1].set_enabled(false);
    chain.back().set_enabled(false);
    Counter counter;

    send(scene, counter, {"ping"});

    EXPECT_EQ(counter.components, many / 2);
}

TEST_F(Growth, ManyTypesStayWithTheirNodesWhenTheRowsAreRearranged) {
    const std::vector<Node> nodes = children(numbered, 5000);
    for (int i = 0; i < 5000; i += 50) {
        define_component(scene.registry(), numbered(i), {{"size", "i32"}});
        add_component(nodes[i], numbered(i)).set("size", i);
    }

    for (int i = 0; i < 5000; ++i) {
        if (i % 50 != 0) nodes[i].destroy();
    }
    Counter counter;
    traverse(root, counter);

    EXPECT_EQ(counter.components, 100);
    for (int i = 0; i < 5000; i += 50) {
        ASSERT_EQ(components_of(nodes[i]).size(), 1U);
        ASSERT_EQ(get_component(nodes[i], numbered(i)).get<int>("size"), i);
    }
}

}  // namespace
