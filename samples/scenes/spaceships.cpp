// Types and relations that are defined at run time, for queries. Which ships are docked at an ally's planet?
//
//     bough query spaceships 'SpaceShip($ship), Faction($ship, $own), DockedTo($ship, $planet),
//                             Planet($planet), RuledBy($planet, $ruler), AlliedWith($own, $ruler)'
#include <bough/bough.hpp>

#include "samples.hpp"

namespace {

using bough::Node;

void define_types(bough::Registry& registry) {
    bough::define_component(registry, "SpaceShip");
    bough::define_component(registry, "Planet");
    bough::define_component(registry, "Fuel", {{"litres", "f32"}});
    for (const char* name : {"Faction", "DockedTo", "RuledBy"})
        bough::define_relation(registry, name, {.exclusive = true});
    bough::define_relation(registry, "AlliedWith", {.symmetric = true});
}

void build_fleet(bough::Scene& scene) {
    define_types(scene.registry());
    const Node reds = scene.root().create_child("reds");
    const Node blues = scene.root().create_child("blues");
    const Node greens = scene.root().create_child("greens");
    bough::relate(reds, "AlliedWith", blues);
    bough::relate(blues, "AlliedWith", greens);

    const auto port = [&](const char* name, Node ruler, bool is_planet) {
        const Node node = scene.root().create_child(name);
        if (is_planet) bough::add_component(node, "Planet");
        bough::relate(node, "RuledBy", ruler);
        return node;
    };
    const auto ship = [&](const char* name, Node faction, Node dock, float litres) {
        const Node node = scene.root().create_child(name);
        bough::add_component(node, "SpaceShip");
        bough::add_component(node, "Fuel").set("litres", litres);
        bough::relate(node, "Faction", faction);
        if (dock) bough::relate(node, "DockedTo", dock);
    };
    const Node mars = port("mars", reds, true);
    const Node venus = port("venus", greens, true);
    const Node relay = port("relay", blues, false);
    ship("kestrel", blues, mars, 40);
    ship("osprey", blues, venus, 7.5F);
    ship("heron", reds, venus, 22);
    ship("plover", reds, relay, 3);
    ship("swift", greens, {}, 65);
}

}  // namespace

bough::Sample samples::spaceships() {
    return {.name = "spaceships",
            .summary = "ships, planets and factions, for the query command",
            .build = build_fleet};
}
