#include <bough/bough.hpp>

#include <gtest/gtest.h>

namespace {

using namespace bough;

struct Fuel {
    int litres = 0;
};
struct Pump {
    int rate = 5;
};
struct Parked {};

TEST(MakeSystem, TakesItsComponentsFromTheLambdasParametersAndItsFiltersFromTheCall) {
    Scene scene;
    const auto plain = scene.root().create_child("plain").add<Fuel>();
    const auto pumped = scene.root().create_child("pumped").add<Pump>().node().add<Fuel>();
    const auto parked = scene.root().create_child("parked").add<Parked>().node().add<Fuel>();
    std::string names;

    traverse(scene.root(), make_system<Without<Parked>>("fill", [&](Fuel& fuel, const Pump* pump, Visit& at) {
                 fuel.litres += pump != nullptr ? pump->rate : 1;
                 names += at.node().name();
             }));

    EXPECT_EQ(names, "plainpumped");
    EXPECT_EQ(std::tuple(plain->litres, pumped->litres, parked->litres), std::tuple(1, 5, 0));
}

TEST(MakeSystem, ALambdaThatTakesTheSceneRunsOnceAFrameAndIsScheduledByItsName) {
    Scene scene;
    scene.add_resource<Fuel>();
    SystemManager systems{scene};
    systems.add(make_system("double", [](Fuel& fuel) { fuel.litres *= 2; }), {.after = {"add"}});
    systems.add(make_system("add", [calls = 0](Scene& given, float dt) mutable {
        given.resource<Fuel>()->litres += ++calls * static_cast<int>(dt);
    }));
    systems.start();

    systems.update(10);
    systems.update(10);

    EXPECT_EQ(scene.resource<Fuel>()->litres, 80);
}

TEST(FindDescendant, GivesTheFirstOfThatNameInPreOrderAndLooksNoFurtherThanTheSubtree) {
    const Scene scene;
    const Node robot = scene.root().create_child("hand");
    const Node deep = robot.create_child("arm").create_child("hand");
    robot.create_child("hand");
    scene.root().create_child("foot");

    EXPECT_EQ(robot.find_descendant("hand"), deep);
    EXPECT_FALSE(robot.find_descendant("foot"));
    EXPECT_FALSE(deep.find_descendant("hand"));
}

}  // namespace
