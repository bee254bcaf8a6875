// PlatformerPhysics: a hero runs, jumps, climbs and rides a lift.
//
//     bough run platformer --frames 1800
#include "../scenes/samples.hpp"
#include "arcade.hpp"

namespace arcade {
namespace {

/// Goes up and down between two heights.
struct Lift {
    float lowest = 0;
    float highest = 0;
};

/// Which way a hero that plays itself is going.
struct Facing {
    float x = 1;
};

BOOST_DESCRIBE_STRUCT(Lift, (), (lowest, highest))
BOOST_DESCRIBE_STRUCT(Facing, (), (x))

struct Lifting : bough::EntitySystem<Lifting, const Lift, const bough::Transform, bough::Velocity> {
    static void process_entity(const Lift& lift, const bough::Transform& place, bough::Velocity& velocity) {
        if (place.translation.y <= lift.lowest) velocity.linear.y = 1;
        if (place.translation.y >= lift.highest) velocity.linear.y = -1;
    }
};

/// Jumps onto what is low, turns round at what is high, and takes every ladder.
Joystick autopilot(bough::Node hero, glm::vec2 place, Facing& facing) {
    const auto wall_at = [&](float up) {
        const bough::NodeRange there =
            bough::colliders_at(hero.scene(), place + glm::vec2{0.7F * facing.x, up});
        return std::ranges::any_of(
            there, [](bough::Node node) { return node.has<bough::Wall>() && !node.has<bough::OneWay>(); });
    };
    if (wall_at(0) && wall_at(2)) facing.x = -facing.x;
    const bool is_on_ladder = hero.get<const bough::Jumper>()->climbing;
    return {glm::vec2{is_on_ladder ? 0 : facing.x, 1}, wall_at(0) && bough::floor_under(hero)};
}

struct Running : bough::EntitySystem<Running, const bough::Transform, Facing, bough::Velocity> {
    static void process_entity(const bough::Transform& place, Facing& facing, bough::Velocity& velocity,
                               bough::Visit& at) {
        const bough::Node hero = at.node();
        Joystick stick = *hero.scene().resource<const Joystick>();
        if (!stick.direction) stick = autopilot(hero, place.translation, facing);
        const glm::vec2 direction = stick.direction.value_or(glm::vec2{0});

        // [jump]
        velocity.linear.x = 3 * direction.x;
        if (direction.y != 0 || hero.get<const bough::Jumper>()->climbing)
            bough::climb(hero, 3 * direction.y);
        if (stick.jump) bough::jump(hero, 6);
        // [jump]
    }
};

void build_platforms(bough::Scene& scene) {
    const bough::Node hero = build_level(scene, {
                                                    "#                  #",
                                                    "#                  #",
                                                    "#           o  o   #",
                                                    "#         H======  #",
                                                    "#         H        #",
                                                    "#     o   H        #",
                                                    "#@ o ##   H  o     #",
                                                    "####################",
                                                });
    hero.add(bough::Collider::box({0.3F, 0.45F}));
    hero.add<bough::Velocity>();
    hero.add<bough::Jumper>()->air_jumps = 1;
    hero.add<Facing>();

    const bough::Node lift = place_on(scene, "lift", {18, 6});
    lift.add(bough::Collider::box({0.5F, 0.1F}));
    lift.add<bough::Wall>();
    lift.add<bough::OneWay>();
    lift.add<bough::Velocity>(glm::vec3{0, 1, 0});
    lift.add<Lift>(-7.2F, -3.1F);
}

void register_platforms(bough::Registry& registry) {
    register_shared(registry);
    registry.add<Lift>();
    registry.add<Facing>();
    registry.add_system<Lifting>("lifting");
    registry.add_system<Running>("running");
}

}  // namespace
}  // namespace arcade

bough::Sample samples::platformer() {
    return {.name = "platformer",
            .summary = "a hero runs, jumps, climbs and rides a lift; try --frames 1800",
            .systems = {"lifting", "running", "platformer-physics", "pickups"},
            .build = arcade::build_platforms,
            .register_types = arcade::register_platforms};
}
