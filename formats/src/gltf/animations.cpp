#include "animations.hpp"

#include <bough/components/animation.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/scene.hpp>

#include "../json/faults.hpp"

#include <bit>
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

void read_values(json::Value output, Accessors& accessors, Track& track) {
    track.values =
        track.target == TrackTarget::rotation ? accessors.vec4s(output) : accessors.widened(output, 0);
    at_value(output, [&] { track.value_at(0); });
}

/// With zeros beyond the end.
glm::vec4 four_of(std::span<const float> numbers, std::size_t first) {
    glm::vec4 four{0};
    for (int lane = 0; lane < 4 && first + lane < numbers.size(); ++lane) four[lane] = numbers[first + lane];
    return four;
}

/// One track for each four of the node's weights.
std::vector<Track> weight_tracks(const Track& whole, json::Value sampler, const std::vector<float>& rest,
                                 Accessors& accessors) {
    const std::vector<float> values = accessors.floats(sampler.at("output"));
    const std::size_t keys =
        whole.times.size() * (whole.interpolation == Interpolation::cubic_spline ? 3 : 1);
    if (values.size() != keys * rest.size()) {
        sampler.at("output").fail("a track of " + std::to_string(whole.times.size()) + " keys for " +
                                  std::to_string(rest.size()) + " morph targets needs " +
                                  std::to_string(keys * rest.size()) + " values, and has " +
                                  std::to_string(values.size()));
    }
    accessors.charge(sampler, (rest.size() + 3) / 4 * keys * (sizeof(glm::vec4) + sizeof(float)));
    std::vector<Track> tracks;
    for (std::size_t first = 0; first < rest.size(); first += 4) {
        Track& track = tracks.emplace_back(whole);
        track.first_weight = static_cast<std::uint32_t>(first);
        track.rest = four_of(rest, first);
        for (std::size_t key = 0; key < keys; ++key)
            track.values.push_back(four_of(std::span{values}.subspan(key * rest.size(), rest.size()), first));
    }
    return tracks;
}

/// A channel with its sampler in place of that one's number.
SavedValue rest_of_channel(json::Value channel, json::Value sampler, bool is_read) {
    static const std::vector<std::string> of_channel{"sampler", "target/node", "target/path"};
    static const std::vector<std::string> of_sampler{"input", "output", "interpolation"};
    SavedValue rest = without(channel, std::span{of_channel}.first(is_read ? 3 : 1));
    SavedValue more = without(sampler, std::span{of_sampler}.first(is_read ? 3 : 0));
    if (!more.fields().empty()) rest["sampler"] = std::move(more);
    return rest;
}

struct ClipReader {
    const Table& nodes;
    const std::vector<Node>& built;
    Accessors& accessors;
    Carrier& carrier;
    std::vector<Clip> clips{};
    std::map<std::size_t, std::vector<Track>> tracks{};  ///< By node.
    bool has_compressed = false;
    bool has_unread = false;

    void read_clip(json::Value animation) {
        clips.push_back({std::string{name_of(animation)}});
        const Table samplers{animation, "samplers"};
        std::vector<json::Value> unread;
        for (const json::Value channel : list_at(animation, "channels")) {
            if (!read_channel(channel, samplers[channel.at("sampler")])) unread.push_back(channel);
        }
        has_unread = has_unread || !unread.empty() || !animation.find("channels") ||
                     animation.at("channels").size() == 0;
        clips.back().gltf = carrier.carry("animations", clips.size() - 1, [&] {
            SavedValue rest = without(animation, std::array<std::string, 3>{"name", "channels", "samplers"});
            if (!unread.empty()) rest["channels"] = SavedValue::list();
            for (const json::Value channel : unread)
                rest["channels"].items().push_back(
                    rest_of_channel(channel, samplers[channel.at("sampler")], false));
            return rest;
        });
    }

    /// Returns whether it has become tracks.
    bool read_channel(json::Value channel, json::Value sampler) {
        if (accessors.is_compressed(sampler.at("input")) || accessors.is_compressed(sampler.at("output"))) {
            has_compressed = true;
            return false;
        }
        Track track{.clip = static_cast<std::uint32_t>(clips.size() - 1),
                    .times = read_times(sampler.at("input"), accessors)};
        clips.back().duration = std::max(clips.back().duration, track.times.back());

        // Without a node, an extension says what moves.
        const json::Value target = channel.at("target");
        if (!target.find("node")) return false;
        const std::size_t index = nodes.index_from(target.at("node"));
        if (!built[index]) return false;
        track.target =
            word_from<TrackTarget>(target.at("path"), {"translation", "rotation", "scale", "weights"});
        const auto weights = built[index].try_get<const MorphWeights>();
        if (track.target == TrackTarget::weights && !weights) return false;
        if (const auto word = sampler.find("interpolation"))
            track.interpolation = word_from<Interpolation>(*word, {"STEP", "LINEAR", "CUBICSPLINE"});
        if (has_more(channel) || has_more(target) || has_more(sampler))
            track.gltf =
                carrier.carry("animations", {}, [&] { return rest_of_channel(channel, sampler, true); });

        if (track.target == TrackTarget::weights) {
            try {
                for (Track& four : weight_tracks(track, sampler, weights->weights, accessors))
                    tracks[index].push_back(std::move(four));
            } catch (const json::Fault& fault) {
                carrier.problems.push_back(std::string{"an animation of morph targets was left out: "} +
                                           fault.what());
            }
            return true;
        }
        track.rest = pose_of_part(built[index], track);
        read_values(sampler.at("output"), accessors, track);
        tracks[index].push_back(std::move(track));
        return true;
    }

    static bool has_more(json::Value object) { return object.find("extras") || object.find("extensions"); }

    /// Follows from what moves and how, so that it is the same each time that the model is read.
    std::uint64_t rig() const {
        std::uint64_t sum = 0;
        for (const Clip& clip : clips) sum += stable_hash(clip.name);
        for (const auto& [index, its_tracks] : tracks) {
            for (const Track& track : its_tracks) {
                std::string text = std::string{built[index].name()} + '/' + std::to_string(track.clip) + '/' +
                                   std::to_string(static_cast<int>(track.target));
                for (const glm::vec4 value : {track.values.front(), track.values[track.values.size() / 2],
                                              track.values.back(), glm::vec4{track.times.back()}}) {
                    for (int lane = 0; lane < 4; ++lane)
                        text += '/' + std::to_string(std::bit_cast<std::uint32_t>(value[lane]));
                }
                sum += stable_hash(text);
            }
        }
        return (sum >> 12) + 1;  // Other programs' JSON readers keep 53 bits.
    }
};

}  // namespace

glm::vec4 pose_of_part(Node node, const Track& track) {
    if (track.target == TrackTarget::weights) {
        const auto own = node.try_get<const MorphWeights>();
        return own ? four_of(own->weights, track.first_weight) : glm::vec4{0};
    }
    const Transform transform = node.has<Transform>() ? *node.get<const Transform>() : Transform{};
    const glm::quat turn = transform.rotation;
    if (track.target == TrackTarget::rotation) return {turn.x, turn.y, turn.z, turn.w};
    return {track.target == TrackTarget::translation ? transform.translation : transform.scale, 0};
}

void add_animations(const Tables& tables, const std::vector<Node>& built, Node top, Node holder,
                    Accessors& accessors, Carrier& carrier) {
    ClipReader reader{tables["nodes"], built, accessors, carrier};
    for (const json::Value animation : list_at(tables.file, "animations")) reader.read_clip(animation);
    if (reader.has_compressed)
        carrier.problems.emplace_back("animation compressed with meshopt was not decoded");
    if (reader.clips.empty()) return;
    const std::uint64_t rig = reader.rig();
    for (Clip& clip : reader.clips) clip.rig = rig;

    Animator animator;
    animator.clips = std::make_shared<const std::vector<Clip>>(std::move(reader.clips));
    if (holder) holder.add(animator);
    std::unordered_set<Node> climbed;
    for (auto& [index, tracks] : reader.tracks) {
        const Ref<Animation> animation = built[index].add<Animation>();
        animation->tracks = std::make_shared<const std::vector<Track>>(std::move(tracks));
        animation->clips = animator.clips;
        for (Node node = built[index]; !holder && node != top && climbed.insert(node).second;
             node = node.parent()) {
            if (node.parent() == top) node.add(animator);
        }
    }
    // What is only carried may be for any node, and must outlast each.
    for (const Node node : built) {
        if (!holder && reader.has_unread && node && node != top && node.parent() == top) node.add(animator);
    }
}

}  // namespace bough::detail::gltf
