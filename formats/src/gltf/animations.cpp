#include "animations.hpp"

#include <bough/components/animation.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/scene.hpp>

#include "../json/faults.hpp"

#include <cmath>
#include <unordered_set>

namespace bough::detail::gltf {
namespace {

std::vector<float> read_times(json::Value input, Accessors& accessors) {
    std::vector<float> times = accessors.floats(input);
    if (times.empty()) input.fail("a track needs at least one key");
    if (!std::ranges::all_of(times, [](float time) { return std::isfinite(time); }) ||
        !std::ranges::is_sorted(times))
        input.fail("the keys' times must be finite, and must rise");
    return times;
}

void read_values(json::Value sampler, Accessors& accessors, Track& track) {
    if (const auto word = sampler.find("interpolation"))
        track.interpolation = word_from<Interpolation>(*word, {"STEP", "LINEAR", "CUBICSPLINE"});
    const json::Value output = sampler.at("output");
    track.values =
        track.target == TrackTarget::rotation ? accessors.vec4s(output) : accessors.widened(output, 0);
    at_value(output, [&] { track.value_at(0); });
}

glm::vec4 part_of_transform(Node node, TrackTarget target) {
    const Transform transform = node.has<Transform>() ? *node.get<const Transform>() : Transform{};
    const glm::quat turn = transform.rotation;
    if (target == TrackTarget::rotation) return {turn.x, turn.y, turn.z, turn.w};
    return {target == TrackTarget::translation ? transform.translation : transform.scale, 0};
}

struct ClipReader {
    const Table& nodes;
    const std::vector<Node>& built;
    Accessors& accessors;
    std::vector<Clip> clips{};
    std::map<std::size_t, std::vector<Track>> tracks{};  ///< By node.
    bool is_whole = true;

    void read_clip(json::Value animation) {
        clips.push_back({std::string{name_of(animation)}});
        const Table samplers{animation, "samplers"};
        for (const json::Value channel : list_at(animation, "channels"))
            read_channel(channel.at("target"), samplers[channel.at("sampler")]);
    }

    void read_channel(json::Value target, json::Value sampler) {
        if (accessors.is_compressed(sampler.at("input")) || accessors.is_compressed(sampler.at("output"))) {
            is_whole = false;
            return;
        }
        Track track{.clip = static_cast<std::uint32_t>(clips.size() - 1),
                    .times = read_times(sampler.at("input"), accessors)};
        clips.back().duration = std::max(clips.back().duration, track.times.back());

        // Without a node, an extension says what moves.
        if (!target.find("node") || target.at("path").string() == "weights") return;
        const std::size_t index = nodes.index_from(target.at("node"));
        if (!built[index]) return;
        track.target = word_from<TrackTarget>(target.at("path"), {"translation", "rotation", "scale"});
        track.rest = part_of_transform(built[index], track.target);
        read_values(sampler, accessors, track);
        tracks[index].push_back(std::move(track));
    }
};

}  // namespace

bool add_animations(json::Value file, const Table& nodes, const std::vector<Node>& built, Node top,
                    Accessors& accessors) {
    ClipReader reader{nodes, built, accessors};
    for (const json::Value animation : list_at(file, "animations")) reader.read_clip(animation);

    Animator animator;
    animator.clips = std::make_shared<const std::vector<Clip>>(std::move(reader.clips));
    std::unordered_set<Node> climbed;
    for (auto& [index, tracks] : reader.tracks) {
        built[index].add<Animation>()->tracks = std::make_shared<const std::vector<Track>>(std::move(tracks));
        for (Node node = built[index]; node != top && climbed.insert(node).second; node = node.parent()) {
            if (node.parent() == top) node.add(animator);
        }
    }
    if (reader.tracks.empty() &&
        !animator.clips->empty()) {  // Its clips can still be chosen, though nothing moves.
        const auto first =
            std::ranges::find_if(built, [&](Node node) { return node && node.parent() == top; });
        if (first != built.end()) first->add(animator);
    }
    return reader.is_whole;
}

}  // namespace bough::detail::gltf
