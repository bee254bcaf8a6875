#pragma once

#include "world.hpp"

namespace pong {

// [system]
/// The only writer of the Score.
struct Scoring : bough::FrameSystem<Scoring> {
    bough::EventReader<Goal> goals;

    void on_update(bough::Scene& scene, float /*dt*/) override {
        for (const Goal& goal : goals.read(scene)) {
            Score& score = *scene.resource<Score>();
            ++(goal.against == Side::left ? score.right : score.left);
        }
    }
};
// [system]

}  // namespace pong
