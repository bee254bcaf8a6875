#pragma once

#include "world.hpp"

#include <algorithm>

namespace pong {

/// Sets each paddle's Velocity: as its player asks, or else toward the ball.
struct Steering : bough::EntitySystem<Steering, const Defender, const Transform, Velocity> {
    void process_entity(const Defender& defender, const Transform& place, Velocity& velocity,
                        bough::Visit& at) const {
        const bough::Scene& scene = at.node().scene();
        const Controls& controls = *scene.resource<const Controls>();
        const std::optional<float> pressed = defender.side == Side::left ? controls.left : controls.right;

        const float y = place.translation.y;
        const float wanted = pressed ? y + *pressed * paddle_speed * at.dt() : ball_height(scene);
        const float on_court = std::clamp(wanted, paddle_reach - half_height, half_height - paddle_reach);
        velocity.linear.y =
            at.dt() > 0 ? std::clamp((on_court - y) / at.dt(), -paddle_speed, paddle_speed) : 0;
    }

    static float ball_height(const bough::Scene& scene) {
        const bough::Node ball = bough::entities_of<Ball>(scene).front();
        return ball ? ball.get<const Transform>()->translation.y : 0;
    }
};

}  // namespace pong
