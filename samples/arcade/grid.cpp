// DiscretePhysics: a sentry walks between two posts by the shortest route, and a hero collects coins.
//
//     bough run grid --frames 600
#include "../scenes/samples.hpp"
#include "arcade.hpp"

namespace arcade {
namespace {

struct Sentry {
    bough::Tile post;
    bough::Tile other_post;
};
BOOST_DESCRIBE_STRUCT(Sentry, (), (post, other_post))

// [route]
struct Patrolling : bough::EntitySystem<Patrolling, Sentry, bough::GridMover> {
    static void process_entity(Sentry& sentry, bough::GridMover& mover, bough::Visit& at) {
        if (mover.moving || !mover.route.empty()) return;
        std::swap(sentry.post, sentry.other_post);
        if (auto route = bough::find_route(at.node().scene(), bough::tile_of(at.node()), sentry.post))
            mover.route = *route;
    }
};
// [route]

struct Stepping : bough::EntitySystem<Stepping, bough::With<Hero>, bough::GridMover> {
    static void process_entity(bough::GridMover& mover, bough::Visit& at) {
        if (const auto direction = at.node().scene().resource<const Joystick>()->direction) {
            mover.route.clear();
            mover.heading = {static_cast<int>(glm::sign(direction->x)),
                             -static_cast<int>(glm::sign(direction->y))};
        } else if (!mover.moving && mover.route.empty()) {
            mover.route = route_to_a_coin(at.node());
        }
    }
};

void build_grid(bough::Scene& scene) {
    const bough::Node hero = build_level(scene, {
                                                    "@    #     o",
                                                    "     #  ##  ",
                                                    "  ####   #  ",
                                                    "         #o ",
                                                    " o   #      ",
                                                });
    scene.add_resource<bough::GridRules>()->easing = bough::Easing::sine_in_out;
    hero.add<bough::GridMover>();
    const bough::Node sentry = place_on(scene, "sentry", {3, 1});
    sentry.add<Sentry>(bough::Tile{3, 1}, bough::Tile{11, 4});
    sentry.add<bough::GridMover>()->speed = 2;
}

void register_grid(bough::Registry& registry) {
    register_shared(registry);
    registry.add<Sentry>();
    registry.add_system<Patrolling>("patrolling");
    registry.add_system<Stepping>("stepping");
}

}  // namespace
}  // namespace arcade

bough::Sample samples::grid() {
    return {.name = "grid",
            .summary = "a sentry follows a route from tile to tile; try --frames 600",
            .systems = {"patrolling", "stepping", "discrete-physics", "pickups"},
            .build = arcade::build_grid,
            .register_types = arcade::register_grid};
}
