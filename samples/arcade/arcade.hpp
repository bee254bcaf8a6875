// What the maze, grid and platformer samples share.
#pragma once

#include <bough/bough.hpp>
#include <bough/systems/physics/physics.hpp>

#include <optional>

namespace arcade {

struct Hero {};
struct Coin {};

struct Purse {
    int coins = 0;
};

/// A resource. While it has no direction, the game plays itself.
struct Joystick {
    std::optional<glm::vec2> direction;
    bool jump = false;
};

BOOST_DESCRIBE_STRUCT(Purse, (), (coins))
BOOST_DESCRIBE_STRUCT(Joystick, (), (direction, jump))

// [pickups]
struct Pickups : bough::CollisionSystem<Pickups, bough::Pair<Hero, Coin>> {
    static void collide(Hero& /*hero*/, Coin& /*coin*/, const bough::Collision& collision) {
        collision.self.get<Purse>()->coins += 1;
        collision.other.destroy();
    }
};
// [pickups]

void register_shared(bough::Registry& registry);

/// Builds a map from a picture: `#` is a wall, `=` a one-way ledge, `H` a ladder, `o` a coin and `@` the
/// hero. Returns the hero.
bough::Node build_level(bough::Scene& scene, const std::vector<std::string>& rows);

bough::Node place_on(bough::Scene& scene, const char* name, bough::Tile tile);

/// The way to the coin that is the fewest steps away; empty if none can be reached.
std::vector<bough::Tile> route_to_a_coin(bough::Node hero);

}  // namespace arcade
