#pragma once

namespace bough {

class SystemManager;

/// Turns frames of any length into updates of one length, so that a game plays the same at any frame rate.
class FixedStep {
public:
    /// Of a frame that took over `longest_frame` seconds, as after a breakpoint, the rest is dropped.
    explicit FixedStep(double step_seconds, double longest_frame = 1);

    /// Adds the time that has passed, and returns how many steps are now due. It reads no clock itself.
    int advance(double seconds);

    /// The same, and updates the systems that often.
    int advance(SystemManager& systems, double seconds);

    float dt() const { return static_cast<float>(step_); }

    /// How far time has got into the next step, from 0 to below 1: for drawing between two states.
    float alpha() const;

private:
    double step_;
    double longest_frame_;
    double accumulated_ = 0;
};

}  // namespace bough
