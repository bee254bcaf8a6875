// The code of docs/queries.md.
#include <bough/bough.hpp>
#include <bough/query/query_builder.hpp>
#include <bough/query/query_system.hpp>

#include <iostream>

// [types]
struct Fuel {
    float litres = 0;
};
BOOST_DESCRIBE_STRUCT(Fuel, (), (litres))

struct DockedTo {  // A relation.
    static constexpr bool exclusive = true;
};
// [types]

// [system]
struct Refuel : bough::QuerySystem<Refuel> {
    static constexpr const char* query =
        "Fuel($ship), DockedTo($ship, $port), Pump($port) select $ship, $port.Pump.rate as rate";

    static void process_match(const bough::Match& match, float dt) {
        match.node("ship").get<Fuel>()->litres += static_cast<float>(match.number("rate")) * dt;
    }
};
// [system]

int main() {
    bough::Scene scene;
    const bough::Node mars = scene.root().create_child("mars");
    const bough::Node ship = scene.root().create_child("kestrel");
    ship.add<Fuel>(2.0F);

    // [runtime]
    bough::define_component(scene.registry(), "Pump", {{"rate", "f32"}, {"hose", {{"metres", "i32"}}}});
    bough::add_component(mars, "Pump").set("rate", 3).set("hose.metres", 40);
    std::cout << bough::get_component(ship, "Fuel").get<float>("litres") << " litres\n";
    // [runtime]

    // [relations]
    bough::relate<DockedTo>(ship, mars);
    bough::define_relation(scene.registry(), "TradesWith", {.symmetric = true});
    bough::relate(mars, "TradesWith", ship);
    for (const bough::Node docked : bough::sources<DockedTo>(mars)) std::cout << docked.name() << '\n';
    // [relations]

    bough::traverse(scene.root(), Refuel{}, {.dt = 1});

    // [text]
    bough::Query thirsty{scene, "DockedTo($ship, :port), $ship.Fuel.litres < :low"};
    thirsty.bind("port", mars).bind("low", 10);
    thirsty.each([](const bough::Match& match) { std::cout << match.node("ship").path() << '\n'; });
    // [text]

    // [builder]
    const bough::Variable any{"ship"};
    const bough::Query same =
        bough::QueryBuilder{scene}.related<DockedTo>(any, mars).where(any, &Fuel::litres, "<", 10).build();
    std::cout << same.count() << " match\n";
    // [builder]
}
