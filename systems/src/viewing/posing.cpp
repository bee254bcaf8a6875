#include "posing.hpp"

#include <bough/components/mesh.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/scene.hpp>

#include <boost/container/small_vector.hpp>

#include <algorithm>

namespace bough::detail {

namespace {

glm::quat turn_of(glm::vec4 value) { return {value.w, value.x, value.y, value.z}; }

/// The weighted mean of what several clips make of one part.
struct PartBlend {
    const Track* track;
    glm::vec4 value;
    float total;

    void add(glm::vec4 other, float weight) {
        total += weight;
        if (track->target != TrackTarget::rotation) {
            value = glm::mix(value, other, weight / total);
            return;
        }
        const glm::quat between = glm::slerp(turn_of(value), turn_of(other), weight / total);
        value = {between.x, between.y, between.z, between.w};
    }
};

void set_weights(Node node, std::size_t first, glm::vec4 value) {
    const Geometry* geometry = node.has<Mesh>() ? node.get<const Mesh>()->geometry.get() : nullptr;
    if (!node.has<MorphWeights>())
        node.add(MorphWeights{geometry != nullptr ? geometry->weights : std::vector<float>{}});
    std::vector<float>& weights = node.get<MorphWeights>()->weights;
    if (geometry != nullptr) weights.resize(std::max(weights.size(), geometry->target_count()));
    for (int lane = 0; lane < 4 && first + lane < weights.size(); ++lane) weights[first + lane] = value[lane];
}

void set_part(Node node, const Track& track, glm::vec4 value) {
    if (track.target == TrackTarget::weights) return set_weights(node, track.first_weight, value);
    Transform& transform = node.has<Transform>() ? *node.get<Transform>() : *node.add<Transform>();
    if (track.target == TrackTarget::translation) transform.translation = value;
    if (track.target == TrackTarget::rotation) transform.rotation = turn_of(value);
    if (track.target == TrackTarget::scale) transform.scale = value;
}

}  // namespace

void pose_node(Node node, const Animation& animation, std::span<const PlayingClip> playing) {
    boost::container::small_vector<PartBlend, 4> blends;
    for (const Track& track : *animation.tracks) {
        const auto clip = std::ranges::find(playing, track.clip, &PlayingClip::clip);
        if (clip == playing.end()) {
            if (track.rest && std::ranges::count(animation.posed_by, track.clip) > 0)
                set_part(node, track, *track.rest);
            continue;
        }
        const glm::vec4 value = track.value_at(static_cast<float>(clip->time));
        const auto same = std::ranges::find_if(blends, [&](const PartBlend& blend) {
            return blend.track->target == track.target && blend.track->first_weight == track.first_weight;
        });
        same != blends.end() ? same->add(value, clip->weight.now)
                             : blends.push_back({&track, value, clip->weight.now});
    }
    for (PartBlend& blend : blends) {
        if (const auto& rest = blend.track->rest; rest && blend.total < 1) blend.add(*rest, 1 - blend.total);
        set_part(node, *blend.track, blend.value);
    }

    if (std::ranges::equal(animation.posed_by, playing, {}, {}, &PlayingClip::clip) || !node.has<Animation>())
        return;
    std::vector<std::uint32_t>& posed_by = node.get<Animation>()->posed_by;
    posed_by.clear();
    for (const PlayingClip& clip : playing) posed_by.push_back(clip.clip);
}

}  // namespace bough::detail
