// An Animator keeps the time for a whole model, and each node below it that moves has an Animation.
#pragma once

#include <bough/framework/visitable.hpp>

#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bough {

struct Clip {
    std::string name{};
    float duration = 0;  ///< Seconds.
};

/// Plays one clip on the Animations of its node's subtree, down to the next Animator.
struct Animator : Visitable<Animator> {
    std::shared_ptr<const std::vector<Clip>> clips{};
    std::uint32_t clip = 0;  ///< Which of them.
    double time = 0;         ///< Seconds into it.
    float speed = 1;         ///< 0 pauses it, and less plays it backward.
    bool loop = false;       ///< If not, it holds at either end.
};

enum class TrackTarget : std::uint8_t { translation, rotation, scale };
enum class Interpolation : std::uint8_t { step, linear, cubic_spline };

/// How one part of a Transform changes in one clip. A value is (x, y, z, 0), or a rotation's (x, y, z, w).
struct Track {
    std::uint32_t clip = 0;
    TrackTarget target = TrackTarget::translation;
    Interpolation interpolation = Interpolation::linear;
    std::vector<float> times{};  ///< Of the keys, rising.
    std::vector<glm::vec4>
        values{};  ///< One for each key; for a spline, its in-tangent, value and out-tangent.
    std::optional<glm::vec4> rest{};  ///< What the part goes back to in a clip that has no track for it.

    /// Outside the keys, the nearest one's value. Throws if the number of values does not fit the keys.
    glm::vec4 value_at(float time) const;
};

struct Animation : Visitable<Animation> {
    std::shared_ptr<const std::vector<Track>> tracks{};
};

BOOST_DESCRIBE_ENUM(TrackTarget, translation, rotation, scale)
BOOST_DESCRIBE_ENUM(Interpolation, step, linear, cubic_spline)
BOOST_DESCRIBE_STRUCT(Clip, (), (name, duration))
BOOST_DESCRIBE_STRUCT(Animator, (), (clips, clip, time, speed, loop))
BOOST_DESCRIBE_STRUCT(Track, (), (clip, target, interpolation, times, values, rest))
BOOST_DESCRIBE_STRUCT(Animation, (), (tracks))

}  // namespace bough
