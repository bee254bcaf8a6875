// ContinuousPhysics: a hero collects coins, and guards pace the corridors.
//
//     bough run maze --frames 1800
#include "../scenes/samples.hpp"
#include "arcade.hpp"

namespace arcade {
namespace {

// [listener]
/// Turns round at walls, and notices the hero.
struct Guard : bough::CollisionListener {
    float speed = 2;

    void on_collision(const bough::Collision& collision) override {
        if (collision.other.has<bough::Wall>())
            collision.self.get<bough::Velocity>()->linear = {speed * collision.normal, 0};
        if (collision.other.has<Hero>()) ++frames_with_the_hero;
    }

    int frames_with_the_hero = 0;
};
// [listener]
BOOST_DESCRIBE_STRUCT(Guard, (), (speed, frames_with_the_hero))

struct Seeking : bough::EntitySystem<Seeking, bough::With<Hero>, const bough::Transform, bough::Velocity> {
    static void process_entity(const bough::Transform& place, bough::Velocity& velocity, bough::Visit& at) {
        constexpr float speed = 4;
        const bough::Scene& scene = at.node().scene();
        if (const auto direction = scene.resource<const Joystick>()->direction) {
            velocity.linear = {speed * *direction, 0};
            return;
        }
        // It lines up with its corridor before it turns, or it would stop at the corner.
        const std::vector<bough::Tile> route = route_to_a_coin(at.node());
        const glm::vec2 here = bough::centre_of(scene, bough::tile_of(at.node()));
        const glm::vec2 ahead = route.empty() ? glm::vec2{0} : bough::centre_of(scene, route[0]) - here;
        const glm::vec2 aside = (here - glm::vec2{place.translation}) * (1.0F - glm::abs(ahead));
        const glm::vec2 way = glm::length(aside) > 0.1F ? glm::normalize(aside) : ahead;
        velocity.linear = {speed * way, 0};
    }
};

void build_maze(bough::Scene& scene) {
    const bough::Node hero = build_level(scene, {
                                                    "###############",
                                                    "#@    #     o #",
                                                    "# ### # ### ###",
                                                    "# #o    #     #",
                                                    "# ####### ### #",
                                                    "#     o   #o  #",
                                                    "###############",
                                                });
    scene.add_resource<bough::GridRules>()->diagonals = false;
    hero.add(bough::Collider::circle(0.3F));
    hero.add<bough::Velocity>();
    for (const bough::Tile post : {bough::Tile{3, 5}, bough::Tile{10, 3}}) {
        const bough::Node guard = place_on(scene, "guard", post);
        guard.add<Guard>();
        guard.add(bough::Collider::box({0.4F, 0.4F}));
        guard.add<bough::Velocity>(glm::vec3{2, 0, 0});
    }
}

void register_maze(bough::Registry& registry) {
    register_shared(registry);
    registry.add<Guard>();
    registry.add_system<Seeking>("seeking");
}

}  // namespace
}  // namespace arcade

bough::Sample samples::maze() {
    return {.name = "maze",
            .summary = "a hero collects coins among guards; try --frames 1800",
            .systems = {"seeking", "continuous-physics", "pickups"},
            .build = arcade::build_maze,
            .register_types = arcade::register_maze};
}
