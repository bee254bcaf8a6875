// The same query with its terms in a good order and, as the yardstick, in one that starts with cross
// products.
#include <bough/bough.hpp>
#include <bough/query/query.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>

#include "harness/galaxy.hpp"
#include "harness/trial.hpp"

namespace bench {
namespace {

using namespace bough;

struct SpaceShip {};
struct Planet {};
struct Faction {};
struct DockedTo {};
struct RuledBy {};
struct AlliedWith {};

void build(const Galaxy& galaxy, const Scene& scene) {
    const auto create = [&](std::size_t count) {
        std::vector<Node> nodes(count);
        for (Node& node : nodes) node = scene.root().create_child();
        return nodes;
    };
    const std::vector<Node> factions = create(Galaxy::factions);
    const std::vector<Node> ports = create(Galaxy::ports);
    const std::vector<Node> ships = create(galaxy.docks.size());
    for (Index pair = 0; pair < galaxy.allied.size(); ++pair) {
        if (galaxy.allied[pair] != 0)
            relate<AlliedWith>(factions[pair / Galaxy::factions], factions[pair % Galaxy::factions]);
    }
    for (Index port = 0; port < Galaxy::ports; ++port) {
        if (galaxy.is_planet[port] != 0) ports[port].add<Planet>();
        relate<RuledBy>(ports[port], factions[galaxy.rulers[port]]);
    }
    for (Index ship = 0; ship < ships.size(); ++ship) {
        ships[ship].add<SpaceShip>();
        relate<Faction>(ships[ship], factions[galaxy.owners[ship]]);
        if (galaxy.docks[ship] != no_node) relate<DockedTo>(ships[ship], ports[galaxy.docks[ship]]);
    }
}

Trial query_trial(const Blueprint& blueprint, const char* text) {
    const auto scene = std::make_shared<Scene>();
    build(Galaxy{blueprint.size()}, *scene);
    const auto query = std::make_shared<Query>(*scene, text);
    const auto total = std::make_shared<std::uint64_t>();
    return {[scene, query, total] {
                // A node's slot is its number within its kind, plus the root and the kinds made before.
                constexpr std::uint64_t offsets = 4 + 2 * Galaxy::factions + Galaxy::ports;
                std::uint64_t sum = 0;
                query->each([&](const Match& match) {
                    for (const Value& value : match.values()) sum += columnar::slot_of(std::get<Node>(value));
                    sum -= offsets;
                });
                *total = sum;
            },
            [total] { return *total; }};
}

Trial best_order(const Blueprint& blueprint) {
    return query_trial(blueprint,
                       "Planet($planet), RuledBy($planet, $ruler), DockedTo($ship, $planet), "
                       "Faction($ship, $own), AlliedWith($own, $ruler), SpaceShip($ship)");
}

Trial worst_order(const Blueprint& blueprint) {
    return query_trial(blueprint,
                       "SpaceShip($ship), Planet($planet), AlliedWith($own, $ruler), "
                       "RuledBy($planet, $ruler), Faction($ship, $own), DockedTo($ship, $planet)");
}

const Enrolment enrolment{"bough", {{"query", best_order}}};
const Enrolment yardstick{"yardstick", {{"query", worst_order}}};

}  // namespace
}  // namespace bench
