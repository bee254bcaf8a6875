#include "plugin.hpp"
#include "support/both_paths.hpp"

namespace {

using namespace bough;

struct Marker {
    char letter = 'a';
};

struct Inspector : Visitor<Inspector, const Fuel, const Cargo> {
    int litres = 0;
    int crates = 0;

    void apply(const Fuel& fuel) { litres += fuel.litres; }
    void apply(const Cargo& cargo) { crates += cargo.crates; }
};

/// The host and the plugin each load a ship, meeting the two types in opposite orders.
class HiddenPlugin : public support::BothPaths {
protected:
    HiddenPlugin() {
        ours.add<Fuel>(1);
        ours.add<Cargo>(20);
        plugin::load_ship(theirs, 300, 4000);
    }

    Node ours = root.create_child();
    Node theirs = root.create_child();
};
RUN_ON_BOTH_PATHS(HiddenPlugin);

TEST_P(HiddenPlugin, SharesAColumnWithTheHost) {
    EXPECT_EQ(theirs.get<Fuel>()->litres, 4000);
    EXPECT_EQ(scene.registry().find_all("Fuel").size(), 1U);
}

TEST_P(HiddenPlugin, HasItsComponentsVisitedByTheHost) {
    Inspector inspector;

    traverse(root, inspector);

    EXPECT_EQ(inspector.litres, 4001);
    EXPECT_EQ(inspector.crates, 320);
}

TEST_P(HiddenPlugin, VisitsTheHostsComponents) { EXPECT_EQ(plugin::total_litres(root), 4001); }

TEST_P(HiddenPlugin, KeepsItsPrivateTypesToItself) {
    plugin::mark(ours);

    EXPECT_FALSE(ours.has<Marker>());
}

}  // namespace
