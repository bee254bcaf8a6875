#pragma once

#include "world.hpp"

namespace pong {

/// Serves to the side that has just lost a point. It reads the same goals as Scoring; neither knows the
/// other.
struct Serving : bough::FrameSystem<Serving> {
    bough::EventReader<Goal> goals;

    void on_update(bough::Scene& scene, float /*dt*/) override {
        for (const Goal& goal : goals.read(scene)) serve(scene, goal.against);
    }
};

}  // namespace pong
