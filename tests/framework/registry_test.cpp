#include "support/errors.hpp"
#include "support/other_marker.hpp"

#include <bough/bough.hpp>

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

namespace {

using namespace bough;
using support::error_from;
using Entry = Registry::Entry;
using Entries = std::vector<Entry>;
using Kind = Registry::Kind;

struct Fuel {
    float litres = 0;
};
struct Cargo {};

struct Marker {
    std::string text;
};

struct Refuel : Visitor<Refuel, Fuel> {
    using Visitor::Visitor;
    void apply(Fuel& fuel) const { fuel.litres = 50; }
};

TEST(SystemIdentity, DefaultsToItsClass) {
    const Refuel refuel;

    EXPECT_EQ(refuel.name(), "Refuel");
    EXPECT_EQ(refuel.type(), "Refuel");
    EXPECT_EQ(refuel.id(), "type:Refuel");
}

TEST(SystemIdentity, KeepsWhatItIsGiven) {
    const GravitySystem gravity{"gravityUpdate", "Gravity", "002"};

    EXPECT_EQ(gravity.name(), "gravityUpdate");
    EXPECT_EQ(gravity.type(), "Gravity");
    EXPECT_EQ(gravity.id(), "002");
}

TEST(Registry, FindsATypeByNameAndByID) {
    Registry registry;

    registry.add<Fuel>("Petrol");

    const Entry petrol{Kind::component_type, "Petrol", "Fuel", "type:Petrol"};
    EXPECT_EQ(registry.find("Petrol"), petrol);
    EXPECT_EQ(registry.find("type:Petrol"), petrol);
    EXPECT_EQ(registry.find("Diesel"), std::nullopt);
}

TEST(Registry, LearnsATypeAtItsFirstUse) {
    Scene scene;

    const auto fuel = scene.root().add<Fuel>();

    EXPECT_EQ(fuel.type(), "Fuel");
    EXPECT_EQ(scene.registry().find("Fuel"), (Entry{Kind::component_type, "Fuel", "Fuel", "type:Fuel"}));
}

TEST(Registry, RenamesATypeThatIsInUse) {
    Scene scene;
    const auto fuel = scene.root().add<Fuel>();

    scene.registry().add<Fuel>("Petrol");

    EXPECT_EQ(fuel.type(), "Petrol");
    EXPECT_EQ(scene.registry().find("Fuel"), std::nullopt);
}

TEST(Registry, RefusesANameThatAnotherTypeHas) {
    Registry registry;
    registry.add<Fuel>("Load");

    EXPECT_EQ(error_from([&] { registry.add<Cargo>("Load"); }),
              R"(cannot register Cargo as "Load": another type (Fuel) has that name)");
    EXPECT_EQ(registry.entries().size(), 1U);
}

TEST(Registry, RefusesAnEmptyName) {
    EXPECT_EQ(error_from([] { Registry{}.add<Fuel>(""); }), "cannot register Fuel without a name");
}

TEST(Registry, RefusesANameThatAnotherSystemHas) {
    Registry registry;
    registry.add_system<Refuel>("fill");

    EXPECT_EQ(error_from([&] { registry.add_system<GravitySystem>("fill"); }),
              R"(cannot register GravitySystem as "fill": another type (Refuel) has that name)");
}

TEST(Registry, MakesAWorkingSystemByNameOrType) {
    Scene scene;
    const auto fuel = scene.root().add<Fuel>();
    scene.registry().add_system<Refuel>("fill");

    traverse(scene.root(), *scene.registry().make_system("fill"));

    EXPECT_EQ(fuel->litres, 50);
    EXPECT_EQ(scene.registry().make_system("Refuel")->name(), "fill");
}

TEST(Registry, SuggestsTheSystemThatWasMeant) {
    Registry registry;
    register_builtins(registry);

    EXPECT_EQ(error_from([&] { registry.make_system("gravtiy"); }),
              R"(unknown system "gravtiy"; did you mean "gravity"?)");
}

TEST(Registry, FindsANodeByNameAndByID) {
    Scene scene;

    scene.root().create_child("ship").set_id("s1");

    const Entry ship{Kind::node, "ship", "Node", "s1"};
    EXPECT_EQ(scene.registry().find("ship"), ship);
    EXPECT_EQ(scene.registry().find("s1"), ship);
}

TEST(Registry, KnowsANamedComponentUntilItIsRemoved) {
    Scene scene;
    const auto fuel = scene.root().add<Fuel>();
    fuel.set_name("tank");
    fuel.set_id("f1");
    EXPECT_EQ(scene.registry().find("tank"), (Entry{Kind::component, "tank", "Fuel", "f1"}));

    scene.root().remove<Fuel>();

    EXPECT_EQ(scene.registry().find("tank"), std::nullopt);
    EXPECT_EQ(scene.registry().find("f1"), std::nullopt);
}

TEST(Registry, TriesIDsThenTypesThenNodes) {
    Scene scene;
    scene.root().create_child("Fuel").set_id("named");
    scene.registry().add<Fuel>();
    scene.root().create_child("other").set_id("Fuel");

    const Entries expected{{Kind::node, "other", "Node", "Fuel"},
                           {Kind::component_type, "Fuel", "Fuel", "type:Fuel"},
                           {Kind::node, "Fuel", "Node", "named"}};
    EXPECT_EQ(scene.registry().find_all("Fuel"), expected);
    EXPECT_EQ(scene.registry().find("Fuel"), expected.front());
}

TEST(Registry, RefusesToChooseBetweenNamesakes) {
    Scene scene;
    scene.root().create_child("wheel").set_id("front");
    scene.root().create_child("wheel").set_id("back");

    EXPECT_EQ(error_from([&] { scene.registry().find("wheel"); }),
              R"("wheel" is ambiguous: it matches Node "front", Node "back")");
}

TEST(Registry, ListsTypesAndSystemsBeforeNodesAndTheirNamedComponents) {
    Scene scene;
    const Node ship = scene.root().create_child("ship");
    ship.add<Fuel>().set_name("tank");
    ship.add<Cargo>();
    scene.registry().add_system<Refuel>("fill");

    std::vector<std::string> names;
    for (const Entry& entry : scene.registry().entries()) names.push_back(entry.name);

    EXPECT_EQ(names, (std::vector<std::string>{"Fuel", "Cargo", "fill", "", "ship", "tank"}));
}

TEST(Registry, ASceneTakesTheTypesOfAnotherButNotItsNodes) {
    Scene first;
    first.registry().add<Fuel>("Petrol");
    first.root().create_child("ship");

    Scene second{first.registry()};
    second.registry().add<Cargo>();

    EXPECT_EQ(second.root().add<Fuel>().type(), "Petrol");
    EXPECT_EQ(second.registry().find("ship"), std::nullopt);
    EXPECT_EQ(first.registry().find("Cargo"), std::nullopt);
}

TEST(Registry, BuiltinsLeaveATakenNameWithItsOwner) {
    Registry registry;
    registry.add_system<Refuel>("gravity");

    register_builtins(registry);

    EXPECT_EQ(registry.make_system("gravity")->type(), "Refuel");
    EXPECT_EQ(registry.make_system("movement")->type(), "MovementSystem");
}

TEST(PrivateTypes, OfOneNameInTwoFilesAreTwoTypes) {
    Scene scene;
    const Node node = scene.root().create_child();

    support::add_other_marker(node, 7);
    EXPECT_FALSE(node.has<Marker>());
    node.add<Marker>("mine");

    EXPECT_EQ(node.get<Marker>()->text, "mine");
    EXPECT_EQ(support::sum_other_markers(node), 7);
}

TEST(PrivateTypes, ClashOnLookupByNameUntilOneIsRenamed) {
    Scene scene;
    support::add_other_marker(scene.root(), 7);
    scene.root().add<Marker>();
    EXPECT_EQ(error_from([&] { scene.registry().find("Marker"); }),
              R"("Marker" is ambiguous: it matches Marker "type:Marker", Marker "type:Marker")");

    scene.registry().add<Marker>("TextMarker");

    EXPECT_EQ(scene.registry().find_all("Marker").size(), 1U);
}

}  // namespace
