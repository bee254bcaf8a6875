#pragma once

#include "world.hpp"

#include <cmath>

namespace pong {

// [system]
/// Takes away a ball that has left the court, and publishes a Goal.
struct GoalLine : bough::EntitySystem<GoalLine, bough::With<Ball>, const Transform> {
    void process_entity(const Transform& place, bough::Visit& at) const {
        if (std::abs(place.translation.x) <= half_width) return;
        bough::publish(at.node().scene(), Goal{place.translation.x < 0 ? Side::left : Side::right});
        at.node().destroy();
    }
};
// [system]

}  // namespace pong
