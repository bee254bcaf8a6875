// An Animator keeps the time for a whole model, and each node below it that moves has an Animation.
#pragma once

#include <bough/components/gltf_part.hpp>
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
    float duration = 0;     ///< Seconds.
    std::uint64_t rig = 0;  ///< The same in the clips of one model, and in no other's. 0 goes with any.
    std::shared_ptr<const GltfPart> gltf{};
};

/// How much a clip counts beside others.
struct ClipWeight {
    float now = 1;
    float goal = 1;
    float seconds_left = 0;  ///< Until it has faded to the goal.
};

/// Its fields are as an Animator's.
struct PlayingClip {
    std::uint32_t clip = 0;
    double time = 0;
    float speed = 1;
    bool loop = false;
    ClipWeight weight{};
};

/// Plays clips on the Animations of its node's subtree that are of its rig, down to the next such Animator.
struct Animator : Visitable<Animator> {
    std::shared_ptr<const std::vector<Clip>> clips{};
    std::uint32_t clip = 0;  ///< Which of them.
    double time = 0;         ///< Seconds into it.
    float speed = 1;         ///< 0 pauses it, and less plays it backward.
    bool loop = false;       ///< If not, it holds at either end.
    ClipWeight weight{};
    std::vector<PlayingClip> others{};  ///< Those that are fading out, or that play alongside.
};

enum class TrackTarget : std::uint8_t { translation, rotation, scale, weights };
enum class Interpolation : std::uint8_t { step, linear, cubic_spline };

/// How one part of a node changes in one clip. A value is (x, y, z, 0), a rotation's (x, y, z, w), or four of
/// the node's MorphWeights.
struct Track {
    std::uint32_t clip = 0;
    TrackTarget target = TrackTarget::translation;
    Interpolation interpolation = Interpolation::linear;
    std::vector<float> times{};  ///< Of the keys, rising.
    std::vector<glm::vec4>
        values{};  ///< One for each key; for a spline, its in-tangent, value and out-tangent.
    std::optional<glm::vec4> rest{};  ///< What the part goes back to when the clip stops.
    std::uint32_t first_weight = 0;
    std::shared_ptr<const GltfPart> gltf{};

    /// Outside the keys, the nearest one's value. Throws if the number of values does not fit the keys.
    glm::vec4 value_at(float time) const;
};

struct Animation : Visitable<Animation> {
    std::shared_ptr<const std::vector<Track>> tracks{};
    std::shared_ptr<const std::vector<Clip>> clips{};  ///< That the tracks are of. If null, the Animator's.
    std::vector<std::uint32_t> posed_by{};             ///< The clips that moved it last.

    /// Whether an Animator that has those clips may play it.
    bool goes_with(const std::vector<Clip>& others) const;
};

BOOST_DESCRIBE_ENUM(TrackTarget, translation, rotation, scale, weights)
BOOST_DESCRIBE_ENUM(Interpolation, step, linear, cubic_spline)
BOOST_DESCRIBE_STRUCT(Clip, (), (name, duration, rig, gltf))
BOOST_DESCRIBE_STRUCT(ClipWeight, (), (now, goal, seconds_left))
BOOST_DESCRIBE_STRUCT(PlayingClip, (), (clip, time, speed, loop, weight))
BOOST_DESCRIBE_STRUCT(Animator, (), (clips, clip, time, speed, loop, weight, others))
BOOST_DESCRIBE_STRUCT(Track, (), (clip, target, interpolation, times, values, rest, first_weight, gltf))
BOOST_DESCRIBE_STRUCT(Animation, (), (tracks, clips, posed_by))

}  // namespace bough
