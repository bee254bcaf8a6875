#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

struct DockedTo {
    static constexpr bool exclusive = true;
};
struct Knows {
    static constexpr bool symmetric = true;
};
struct Married {
    static constexpr bool exclusive = true;
    static constexpr bool symmetric = true;
};
struct Likes {};

struct Refuel : Visitor<Refuel, AnyComponent> {
    void apply(AnyComponent& component) {
        if (component.type() == "Tank") component.set("litres", component.get<float>("litres") + 1);
    }
};

class RuntimeTypes : public BothPaths {
protected:
    RuntimeTypes() {
        define_component(scene.registry(), "Tank",
                         {{"litres", "f32"},
                          {"label", "string"},
                          {"pump", {{"strokes", "i32"}, {"axis", "vec3"}, {"turn", "quat"}}},
                          {"owner", "node"}});
    }

    Node a = root.create_child("a");
    Node b = root.create_child("b");
    Node c = root.create_child("c");
};
RUN_ON_BOTH_PATHS(RuntimeTypes);

TEST_P(RuntimeTypes, FieldsStartEmptyAndAreReadAndWrittenByName) {
    const AnyRef tank = add_component(a, "Tank");
    EXPECT_EQ(tank.get<glm::quat>("pump.turn"), Transform{}.rotation);
    EXPECT_EQ(tank.get<Node>("owner"), Node{});

    tank.set("litres", 9)
        .set("label", "diesel")
        .set("pump.axis", glm::vec3{1, 2, 3})
        .set("pump.axis.y", 7)
        .set("owner", b);

    EXPECT_EQ(tank.get<float>("litres"), 9);
    EXPECT_EQ(tank.get<std::string>("label"), "diesel");
    EXPECT_EQ(tank.get<glm::vec3>("pump.axis"), (glm::vec3{1, 7, 3}));
    EXPECT_EQ(get_component(a, "Tank").get<Node>("owner"), b);
    EXPECT_TRUE(remove_component(a, "Tank"));
    EXPECT_FALSE(tank);
    EXPECT_THAT(error_from([&] { tank.fields(); }), HasSubstr("removed"));
}

TEST_P(RuntimeTypes, CompiledTypesOfferTheSameAndCountItAsAChange) {
    a.add<Transform>();
    traverse(root, TransformSystem{});

    get_component(a, "Transform").set("translation.x", 4.0);
    traverse(root, TransformSystem{});

    EXPECT_EQ(a.get<WorldTransform>()->position().x, 4);
    EXPECT_EQ(components_of(a).at(1).type(), "WorldTransform");
}

TEST_P(RuntimeTypes, MistakesAreNamed) {
    const AnyRef tank = add_component(a, "Tank");

    EXPECT_THAT(error_from([&] { add_component(a, "Tnak"); }), HasSubstr(R"(did you mean "Tank"?)"));
    EXPECT_THAT(error_from([&] { tank.get<int>("pump.stroke"); }), HasSubstr(R"(did you mean "strokes"?)"));
    EXPECT_EQ(error_from([&] { tank.get<int>("litres"); }), "cannot use Tank.litres as i32: it is f32");
    EXPECT_EQ(error_from([&] { tank.set("pump.strokes", 2.5); }),
              "cannot set Tank.pump.strokes to 2.5: it is i32");
    EXPECT_THAT(error_from([&] { tank.set("pump.strokes", 3'000'000'000); }), HasSubstr("it is i32"));
    EXPECT_THAT(error_from([&] { define_component(scene.registry(), "Tank"); }),
                HasSubstr("another component type"));
    EXPECT_THAT(error_from([&] { define_component(scene.registry(), "X", {{"a", "float"}}); }),
                HasSubstr("unknown field type"));
    EXPECT_THAT(error_from([&] { define_relation(scene.registry(), "Tank"); }),
                HasSubstr("a component type has that name"));
    EXPECT_THAT(error_from([&] { relate(a, "Tank", b); }), HasSubstr("that is a component type"));
}

TEST_P(RuntimeTypes, TheyAreVisitedAndTracedLikeAnyOther) {
    const AnyRef tank = add_component(b, "Tank");
    Refuel refuel;
    Trace trace;

    traverse(root, refuel);
    tank.accept(refuel);
    traverse(b, refuel, {.trace = &trace});
    traverse(root, GravitySystem{});

    EXPECT_EQ(tank.get<float>("litres"), 3);
    EXPECT_THAT(effects_of(trace.steps().at(0)), testing::ElementsAre("litres 2 -> 3"));
}

TEST_P(RuntimeTypes, TheyOwnTheirStringsThroughMovesAndCopies) {
    std::vector<Node> nodes;
    for (int i = 0; i < 300; ++i) nodes.push_back((i % 2 == 0 ? a : b).create_child());
    const auto label = [](std::size_t i) {
        return std::string(i % 2 == 0 ? 1 : 40, 'x') + std::to_string(i);
    };
    for (std::size_t i = nodes.size(); i-- > 0;) add_component(nodes[i], "Tank").set("label", label(i));
    for (int i = 0; i < 20; ++i) traverse(root, Refuel{});
    const Scene other;

    const Node copy = clone(nodes[1], other.root());
    get_component(copy, "Tank").set("label", get_component(copy, "Tank").get<std::string>("label") + "!");

    for (std::size_t i = 0; i < nodes.size(); ++i)
        EXPECT_EQ(get_component(nodes[i], "Tank").get<std::string>("label"), label(i));
    EXPECT_EQ(get_component(copy, "Tank").get<std::string>("label"), label(1) + "!");
}

TEST_P(RuntimeTypes, RelationsAreManyToManyAndIndexedBothWays) {
    for (const Node target : {c, b, c}) relate<Likes>(a, target);
    relate(b, "Likes", c);

    EXPECT_EQ(names_of(targets<Likes>(a)), "c b");
    EXPECT_EQ(names_of(sources<Likes>(c)), "a b");
    EXPECT_FALSE(related<Likes>(c, a));
    EXPECT_TRUE(unrelate<Likes>(a, c));
    EXPECT_FALSE(unrelate<Likes>(a, c));
    EXPECT_EQ(names_of(sources<Likes>(c)), "b");
    EXPECT_THAT(error_from([&] { relate<Likes>(a, Scene{}.root()); }), HasSubstr("different scenes"));
}

TEST_P(RuntimeTypes, ALinkEndsWithEitherNodeAndTheNextOccupantHasNone) {
    relate<Likes>(a, b);
    relate<Likes>(b, c);
    relate<Likes>(b, b);
    relate<Knows>(a, b);

    b.destroy();
    const Node next = root.create_child();

    EXPECT_TRUE(targets<Likes>(a).empty() && sources<Likes>(c).empty() && targets<Knows>(a).empty());
    EXPECT_TRUE(targets<Likes>(next).empty() && sources<Likes>(next).empty() && targets<Knows>(next).empty());
}

TEST_P(RuntimeTypes, ExclusiveAndSymmetricRelationsKeepTheirRules) {
    relate<DockedTo>(a, b);
    relate<DockedTo>(a, c);
    relate<Knows>(a, b);
    relate<Married>(a, b);
    relate<Married>(c, b);

    EXPECT_EQ(names_of(targets<DockedTo>(a)), "c");
    EXPECT_TRUE(sources<DockedTo>(b).empty());
    EXPECT_TRUE(unrelate<Knows>(b, a));
    EXPECT_FALSE(related<Knows>(a, b));
    EXPECT_TRUE(targets<Married>(a).empty());
    EXPECT_EQ(names_of(targets<Married>(b)), "c");
}

TEST_P(RuntimeTypes, ACloneRefersToItsOwnSightAndTheSameDepotThroughRelationsAndFields) {
    const Node sight = a.create_child("sight");
    relate<Likes>(a, sight);
    relate<Likes>(a, b);
    relate<Likes>(c, a);
    relate<Married>(a, b);
    add_component(a, "Tank").set("owner", sight);
    const Scene other;

    const Node copy = clone(a, root);
    const Node abroad = clone(a, other.root());

    EXPECT_THAT(targets<Likes>(copy), testing::ElementsAre(copy.find("sight"), b));
    EXPECT_EQ(get_component(copy, "Tank").get<Node>("owner"), copy.find("sight"));
    EXPECT_TRUE(sources<Likes>(copy).empty());
    EXPECT_TRUE(related<Married>(a, b));
    EXPECT_THAT(targets(abroad, "Likes"), testing::ElementsAre(abroad.find("sight")));
}

TEST(Relations, AHubKeepsItsOrderAndIsEmptiedInLinearTime) {
    const Scene scene;
    const Node hub = scene.root().create_child();
    std::vector<Node> spokes(300'000);
    for (Node& spoke : spokes) relate<Likes>(hub, spoke = scene.root().create_child());

    for (std::size_t i = 1; i + 1 < spokes.size(); ++i) spokes[i].destroy();

    EXPECT_THAT(targets<Likes>(hub), testing::ElementsAre(spokes.front(), spokes.back()));
}

}  // namespace
