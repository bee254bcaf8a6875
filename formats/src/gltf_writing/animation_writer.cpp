#include "animation_writer.hpp"

#include <bough/components/mesh.hpp>
#include <bough/scenegraph/scene.hpp>

#include "../gltf/animations.hpp"
#include "../scene/saved_json.hpp"

#include <algorithm>
#include <cmath>

namespace bough::detail::gltf {

namespace {

using ClipList = std::vector<Clip>;

bool has_writable_keys(const Track& track) {
    const std::size_t values_a_key = track.interpolation == Interpolation::cubic_spline ? 3 : 1;
    return !track.times.empty() && track.values.size() == values_a_key * track.times.size() &&
           all_finite(track.times) && std::ranges::is_sorted(track.times) &&
           all_finite(floats_in(track.values)) && track.target <= TrackTarget::weights &&
           track.interpolation <= Interpolation::cubic_spline;
}

bool is_unplayed(const Animator& animator) {
    return animator.clip == 0 && animator.time == 0 && animator.speed == 1 && !animator.loop &&
           animator.weight.now == 1 && animator.weight.seconds_left == 0 && animator.others.empty();
}

/// The values of the tracks that each have four of so many weights, key by key. Empty unless all have the
/// same keys.
std::vector<float> joined_weights(const Track& first, const std::vector<Track>& tracks, std::size_t count) {
    std::vector<float> joined(first.values.size() * count);
    for (std::size_t start = 0; start < count; start += 4) {
        const auto four = std::ranges::find_if(tracks, [&](const Track& track) {
            return track.clip == first.clip && track.target == TrackTarget::weights &&
                   track.first_weight == start;
        });
        if (four == tracks.end() || !has_writable_keys(*four) || four->times != first.times ||
            four->interpolation != first.interpolation)
            return {};
        for (std::size_t key = 0; key < first.values.size(); ++key) {
            for (int lane = 0; lane < 4 && start + lane < count; ++lane)
                joined[key * count + start + lane] = four->values[key][lane];
        }
    }
    return joined;
}

/// One clip on its way to being an animation.
struct ClipDraft {
    std::vector<SavedValue> channels;
    std::vector<SavedValue> samplers;
    std::map<std::string, std::size_t> sampler_numbers;
    std::set<std::string> targets;
    float duration = 0;

    /// The channel has its sampler in place of that one's number. Returns false if its target has one
    /// already.
    bool add(SavedValue channel) {
        if (!targets.insert(scene_file::json_of(channel.at("target"))).second) return false;
        const auto [known, is_new] =
            sampler_numbers.try_emplace(scene_file::json_of(channel.at("sampler")), samplers.size());
        if (is_new) samplers.push_back(channel.at("sampler"));
        channel["sampler"] = known->second;
        channels.push_back(std::move(channel));
        return true;
    }
};

struct ClipWriter {
    const NodeNumbers& nodes;
    const std::function<bool(Node)>& has_mesh;
    Output& output;
    PartWriter& parts;
    Losses& losses;
    std::vector<const ClipList*> lists{};
    std::map<const ClipList*, std::vector<ClipDraft>> drafts{};
    std::set<std::size_t> animated_tops{};
    std::set<std::size_t> animators{};
    bool is_exact = true;
    bool has_carried = false;

    std::vector<ClipDraft>& drafts_of(const ClipList& clips) {
        const auto [known, is_new] = drafts.try_emplace(&clips, clips.size());
        if (is_new) lists.push_back(&clips);
        return known->second;
    }

    void add_animator(Node node, const Animator& animator) {
        animators.insert(nodes.number_of(node));
        is_exact = is_exact && animator.clips && !animator.clips->empty() && is_unplayed(animator);
        if (animator.clips) drafts_of(*animator.clips);
    }

    /// One that bough has not read: once for each copy of its node.
    void add_carried(const SavedValue& channel, const GltfPart& part, ClipDraft& draft) {
        has_carried = true;
        const GltfLink* link = PartWriter::node_link_in(channel, part);
        std::vector<Node> targets = link != nullptr ? nodes.copies_of(link->key) : std::vector<Node>{};
        if (targets.empty() && (link == nullptr || nodes.find(link->key, {}))) targets.emplace_back();
        for (const Node node : targets) {
            SavedValue copy = channel;
            parts.resolve_links(copy, &part, node);
            const bool needs_mesh =
                node && scene_file::json_of(copy.at("target")).find("weights") != std::string::npos;
            if (needs_mesh && !has_mesh(node)) is_exact = false;
            if (!needs_mesh || has_mesh(node)) draft.add(std::move(copy));
        }
    }

    static const ClipList* clips_for(Node node, const Animation& animation) {
        for (; node && !animation.clips; node = node.parent()) {
            if (const auto animator = node.try_get<const Animator>()) return animator->clips.get();
        }
        return animation.clips.get();
    }

    void add_animation(Node node, const Animation& animation) {
        animated_tops.insert(nodes.number_of(nodes.top_of(node)));
        is_exact = is_exact && animation.clips && animation.posed_by.empty() && animation.tracks &&
                   !animation.tracks->empty() && std::ranges::is_sorted(*animation.tracks, {}, &Track::clip);
        if (!animation.tracks) return;
        const ClipList* clips = clips_for(node, animation);
        for (const Track& track : *animation.tracks) {
            is_exact = is_exact && track.rest == pose_of_part(node, track);
            if (track.target == TrackTarget::weights && track.first_weight != 0) continue;
            const bool has_clip = clips != nullptr && track.clip < clips->size();
            if (has_clip && has_writable_keys(track) &&
                add_track(node, track, *animation.tracks, drafts_of(*clips)[track.clip]))
                continue;
            is_exact = false;
            if (!nodes.is_off(node))
                losses.note_unseen("a track that has no clip, no valid keys or nothing to move", node);
        }
    }

    bool add_track(Node node, const Track& track, const std::vector<Track>& others, ClipDraft& draft) {
        std::vector<float> values;
        if (track.target == TrackTarget::weights) {
            if (has_mesh(node))
                values = joined_weights(track, others, node.get<const Mesh>()->geometry->target_count());
        } else {
            for (const glm::vec4 value : track.values) {
                for (int lane = 0; lane < (track.target == TrackTarget::rotation ? 4 : 3); ++lane)
                    values.push_back(value[lane]);
            }
        }
        if (values.empty()) return false;

        std::vector<float> times = track.times;
        for (std::size_t key = 1; key < times.size(); ++key) {  // glTF wants no two at the same time.
            if (times[key] <= times[key - 1])
                times[key] = std::nextafter(times[key - 1], std::numeric_limits<float>::max());
        }
        is_exact = is_exact && times == track.times;
        draft.duration = std::max(draft.duration, times.back());

        constexpr std::array paths{"translation", "rotation", "scale", "weights"};
        constexpr std::array types{"VEC3", "VEC4", "VEC3", "SCALAR"};
        constexpr std::array interpolations{"STEP", "LINEAR", "CUBICSPLINE"};
        const auto target = static_cast<std::size_t>(track.target);
        SavedValue channel = parts.restore(track.gltf.get(), node);
        make_at(channel, "target/node") = nodes.number_of(node);
        make_at(channel, "target/path") = paths.at(target);
        make_at(channel, "sampler/input") = add_floats(output, times, "SCALAR", Usage::other, 0, true);
        make_at(channel, "sampler/output") = add_floats(output, values, types.at(target), Usage::other, 0);
        make_at(channel, "sampler/interpolation") =
            interpolations.at(static_cast<std::size_t>(track.interpolation));
        return draft.add(std::move(channel));
    }

    void add_clip(const Clip& clip, ClipDraft& draft) {
        SavedValue json = PartWriter::parse(clip.gltf.get());
        if (const SavedValue carried = take_at(json, "channels"); is_list(carried)) {
            for (const SavedValue& channel : carried.items()) add_carried(channel, *clip.gltf, draft);
        }
        is_exact = is_exact && !draft.channels.empty() && clip.rig != 0 &&
                   (clip.duration == draft.duration || clip.gltf);
        if (draft.channels.empty()) return;  // glTF has no such animation.
        parts.resolve_links(json, clip.gltf.get());
        if (!clip.name.empty()) json["name"] = clip.name;
        json["channels"] = SavedValue::list(std::move(draft.channels));
        json["samplers"] = SavedValue::list(std::move(draft.samplers));
        parts.add("animations", std::move(json), clip.gltf.get(), scope_of(&clip));
    }
};

}  // namespace

bool add_clips(const NodeNumbers& nodes, const std::function<bool(Node)>& has_mesh, Output& output,
               PartWriter& parts, Losses& losses) {
    ClipWriter writer{nodes, has_mesh, output, parts, losses};
    for (const Node node : nodes.in_pre_order()) {
        if (const auto animator = node.try_get<const Animator>()) writer.add_animator(node, *animator);
        if (const auto animation = node.try_get<const Animation>()) writer.add_animation(node, *animation);
    }
    for (const ClipList* clips : writer.lists) {
        for (std::size_t clip = 0; clip < clips->size(); ++clip)
            writer.add_clip((*clips)[clip], writer.drafts[clips][clip]);
    }
    // The reader makes one list of clips, and knows by itself where the Animators go.
    if (writer.has_carried) writer.animated_tops = {nodes.tops().begin(), nodes.tops().end()};
    return writer.is_exact && writer.lists.size() <= 1 && writer.animators == writer.animated_tops;
}

}  // namespace bough::detail::gltf
