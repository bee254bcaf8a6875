#pragma once

#include "world.hpp"

namespace pong {

/// Throws a few sparks from each Hit.
struct Sparking : bough::FrameSystem<Sparking> {
    bough::EventReader<Hit> hits;

    void on_update(bough::Scene& scene, float /*dt*/) override {
        const bough::Ref<Dice> dice = scene.resource<Dice>();
        const auto scatter = [dice](std::size_t /*index*/, Transform&, Velocity& velocity, Lifetime& life) {
            velocity.linear = 3.0F * glm::vec3{dice->roll(), dice->roll(), 0};
            life.seconds_left = 0.4F + 0.2F * dice->roll();
        };
        for (const Hit& hit : hits.read(scene))
            bough::spawn_many<Spark>(scene.root(), 4, Transform{hit.point}, scatter);
    }
};

}  // namespace pong
