#include <bough/systems/physics/discrete_physics.hpp>

#include <cmath>
#include <numbers>

namespace bough {
namespace {

/// A ball dropped from 0 to 1, which bounces back three times, each a quarter as high as the last.
double dropped(double t) {
    double time = 2.75 * t;
    if (time < 1) return time * time;
    double half_span = 0.5;
    for (time -= 1; time > 2 * half_span && half_span > 0.125; half_span /= 2) time -= 2 * half_span;
    return 1 - time * (2 * half_span - time);
}

/// The families in the order of Easing, each in its form that starts slowly.
double eased_in(int family, double t) {
    constexpr double overshoot = 1.70158;  // Ten per cent.
    switch (family) {
        case 0: return t * t;
        case 1: return t * t * t;
        case 2: return 1 - std::cos(t * std::numbers::pi / 2);
        case 3: return (std::exp2(10 * t) - 1) / 1023;
        case 4: return t * t * ((overshoot + 1) * t - overshoot);
        case 5: return eased_in(3, t) * std::cos((1 - t) * std::numbers::pi * 20 / 3);
        default: return 1 - dropped(1 - t);
    }
}

}  // namespace

float ease(Easing easing, float progress) {
    if (easing == Easing::linear || progress <= 0 || progress >= 1) return std::clamp(progress, 0.0F, 1.0F);
    const int family = (static_cast<int>(easing) - 1) / 3;
    const int form = (static_cast<int>(easing) - 1) % 3;
    const double t = progress;
    if (form == 0) return static_cast<float>(eased_in(family, t));
    if (form == 1) return static_cast<float>(1 - eased_in(family, 1 - t));
    return static_cast<float>(t < 0.5 ? eased_in(family, 2 * t) / 2 : 1 - eased_in(family, 2 - 2 * t) / 2);
}

}  // namespace bough
