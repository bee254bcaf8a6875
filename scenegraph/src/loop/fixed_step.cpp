#include <bough/scenegraph/fixed_step.hpp>

#include <bough/scenegraph/system_manager.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace bough {

FixedStep::FixedStep(double step_seconds, double longest_frame)
    : step_{step_seconds}, longest_frame_{std::max(longest_frame, step_seconds)} {
    if (!std::isfinite(step_) || step_ <= 0 || std::isnan(longest_frame) || longest_frame <= 0)
        throw Error("cannot make a FixedStep: the step and the longest frame must be more than 0 seconds");
}

int FixedStep::advance(double seconds) {
    if (!std::isfinite(seconds) || seconds < 0)
        throw Error("cannot advance a FixedStep: the time that has passed must be 0 seconds or more");
    constexpr double rounding = 1e-4;  // Of a step. Sixty times 1.0F / 60 is a little over a second.
    const double total = accumulated_ + std::min(seconds, longest_frame_);
    const double steps = std::floor(total / step_ + rounding);
    if (steps > std::numeric_limits<int>::max())
        throw Error("cannot advance a FixedStep by so many steps at once");
    accumulated_ = std::max(0.0, total - steps * step_);
    return static_cast<int>(steps);
}

int FixedStep::advance(SystemManager& systems, double seconds) {
    const int steps = advance(seconds);
    for (int step = 0; step < steps; ++step) systems.update(dt());
    return steps;
}

float FixedStep::alpha() const { return static_cast<float>(accumulated_ / step_); }

}  // namespace bough
