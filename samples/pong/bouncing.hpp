#pragma once

#include "world.hpp"

#include <cmath>

namespace pong {

/// Turns back a ball that has just passed a wall or a paddle, and publishes a Hit.
struct Bouncing : bough::EntitySystem<Bouncing, bough::With<Ball>, Transform, Velocity> {
    void process_entity(Transform& place, Velocity& velocity, bough::Visit& at) const {
        const bough::Scene& scene = at.node().scene();
        glm::vec3& ball = place.translation;
        glm::vec3& speed = velocity.linear;

        if (std::abs(ball.y) > half_height) {
            ball.y = std::copysign(half_height, ball.y);
            speed.y = -std::copysign(speed.y, ball.y);
            bough::publish(scene, Hit{ball});
        }

        for (const bough::Node paddle : bough::entities_of<Paddle>(scene)) {
            const glm::vec3 middle = paddle.get<const Transform>()->translation;
            // Judged by its path, so that a fast ball does not slip through between two frames.
            const float seconds_ago = (ball.x - middle.x) / speed.x;
            const bool crossed = speed.x * middle.x > 0 && seconds_ago >= 0 && seconds_ago <= at.dt();
            const float off_centre = (ball.y - speed.y * seconds_ago - middle.y) / paddle_reach;
            if (!crossed || std::abs(off_centre) > 1) continue;

            ball.x = middle.x;
            speed.x *= -1.1F;
            speed.y = std::abs(speed.x) * (off_centre + 0.5F * scene.resource<Dice>()->roll());
            bough::publish(scene, Hit{ball});
        }
    }
};

}  // namespace pong
