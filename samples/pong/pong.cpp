// Pong, as a model of a game on bough: the data is in world.hpp, and each system is in a file of its own.
//
//     bough run pong --frames 3600             a minute of play, the same every time
//     bough run pong --frames 3600 --profile
#include "../scenes/samples.hpp"
#include "aging.hpp"
#include "bouncing.hpp"
#include "goal_line.hpp"
#include "scoring.hpp"
#include "serving.hpp"
#include "sparking.hpp"
#include "steering.hpp"

namespace pong {
namespace {

constexpr std::uint32_t first_seed = 1972;

void register_types(bough::Registry& registry) {
    registry.add<Paddle>();
    registry.add<Ball>();
    registry.add<Spark>();
    registry.add<Defender>();
    registry.add<Lifetime>();
    registry.add<Score>();
    registry.add<Controls>();
    registry.add<Dice>();

    registry.add_system<Steering>("steering");
    registry.add_system<Bouncing>("bouncing");
    registry.add_system<GoalLine>("goal-line");
    registry.add_system<Scoring>("scoring");
    registry.add_system<Serving>("serving");
    registry.add_system<Sparking>("sparking");
    registry.add_system<Aging>("aging");
}

}  // namespace
}  // namespace pong

bough::Sample samples::pong() {
    return {.name = "pong",
            .summary = "a game that plays itself; try --frames 3600",
            .systems = {"steering", "movement", "bouncing", "goal-line", "scoring", "serving", "sparking",
                        "aging"},
            .build = [](bough::Scene& scene) { pong::set_up(scene, pong::first_seed); },
            .register_types = pong::register_types};
}
