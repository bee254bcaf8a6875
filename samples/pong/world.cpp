#include "world.hpp"

#include <random>

namespace pong {

float Dice::roll() {
    // The standard fixes this engine's numbers, but not those of its distributions.
    state = static_cast<std::uint32_t>(std::minstd_rand{state}());
    return static_cast<float>(state % 2001) / 1000 - 1;
}

void set_up(bough::Scene& scene, std::uint32_t seed) {
    scene.add_resource<Score>();
    scene.add_resource<Controls>();
    scene.add_resource<Dice>(seed);
    bough::spawn<Paddle>(scene.root(), "left", Transform{{-paddle_x, 0, 0}}, Defender{Side::left});
    bough::spawn<Paddle>(scene.root(), "right", Transform{{paddle_x, 0, 0}}, Defender{Side::right});
    serve(scene, Side::right);
}

void serve(bough::Scene& scene, Side toward) {
    const glm::vec3 heading{outward(toward), 0.6F * scene.resource<Dice>()->roll(), 0};
    bough::spawn<Ball>(scene.root(), "ball", Velocity{serve_speed * heading});
}

}  // namespace pong
