#include <bough/components/animation.hpp>

#include <bough/framework/error.hpp>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace bough {
namespace {

glm::vec4 slerp_the_short_way(glm::vec4 from, glm::vec4 to, float share) {
    const glm::quat between =
        glm::slerp(glm::quat{from.w, from.x, from.y, from.z}, glm::quat{to.w, to.x, to.y, to.z}, share);
    return {between.x, between.y, between.z, between.w};
}

glm::vec4 hermite(glm::vec4 from, glm::vec4 leaving, glm::vec4 arriving, glm::vec4 to, float share) {
    const float left = 1 - share;
    return left * left * ((1 + 2 * share) * from + share * leaving) +
           share * share * ((1 + 2 * left) * to - left * arriving);
}

glm::vec4 interpolate(const Track& track, float time) {
    const std::vector<glm::vec4>& values = track.values;
    const bool is_spline = track.interpolation == Interpolation::cubic_spline;
    const auto value_of = [&](std::size_t key) { return values[is_spline ? 3 * key + 1 : key]; };

    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
    if (next == 0) return value_of(0);
    const std::size_t last = next - 1;
    if (next == track.times.size() || track.interpolation == Interpolation::step) return value_of(last);

    const float interval = track.times[next] - track.times[last];
    const float share = (time - track.times[last]) / interval;
    if (is_spline) {
        return hermite(value_of(last), interval * values[3 * last + 2], interval * values[3 * next],
                       value_of(next), share);
    }
    if (track.target == TrackTarget::rotation) return slerp_the_short_way(values[last], values[next], share);
    return glm::mix(values[last], values[next], share);
}

}  // namespace

glm::vec4 Track::value_at(float time) const {
    const std::size_t needed = times.size() * (interpolation == Interpolation::cubic_spline ? 3 : 1);
    if (times.empty()) throw Error("a track needs at least one key");
    if (values.size() != needed) {
        throw Error("a track of " + std::to_string(times.size()) + " keys needs " + std::to_string(needed) +
                    " values, and has " + std::to_string(values.size()));
    }
    const glm::vec4 value = interpolate(*this, time);
    if (target != TrackTarget::rotation || interpolation != Interpolation::cubic_spline) return value;
    return glm::length(value) > 0 ? glm::normalize(value) : glm::vec4{0, 0, 0, 1};
}

bool Animation::goes_with(const std::vector<Clip>& others) const {
    const std::uint64_t own = clips && !clips->empty() ? clips->front().rig : 0;
    return own == 0 || others.empty() || others.front().rig == 0 || others.front().rig == own;
}

}  // namespace bough
