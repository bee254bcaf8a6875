#include <bough/systems/animation_system.hpp>

#include <bough/components/transform.hpp>
#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>

#include <algorithm>
#include <cmath>

namespace bough {
namespace {

void set_part(Transform& transform, TrackTarget target, glm::vec4 value) {
    switch (target) {
        case TrackTarget::translation: transform.translation = value; return;
        case TrackTarget::rotation: transform.rotation = {value.w, value.x, value.y, value.z}; return;
        case TrackTarget::scale: transform.scale = value; return;
    }
}

[[noreturn]] void refuse_animation(Node node, const std::string& cause) {
    throw Error("cannot animate " + in_quotes(to_string(node)) + ": " + cause);
}

std::optional<std::uint32_t> find_clip(const std::vector<Clip>& clips, std::string_view wanted) {
    const auto named = std::ranges::find(clips, wanted, &Clip::name);
    if (named != clips.end()) return static_cast<std::uint32_t>(named - clips.begin());
    for (std::uint32_t number = 0; number < clips.size(); ++number) {
        if (std::to_string(number) == wanted) return number;
    }
    return std::nullopt;
}

[[noreturn]] void refuse_clip(std::string_view wanted, const std::vector<Clip>* clips) {
    const std::string start = "there is no clip " + in_quotes(wanted);
    if (clips == nullptr || clips->empty()) throw Error(start + ": nothing here is animated");
    Suggestion suggestion{wanted};
    std::vector<std::string> choices;
    for (const Clip& clip : *clips) {
        suggestion.consider(clip.name);
        choices.push_back(std::to_string(choices.size()) +
                          (clip.name.empty() ? "" : ' ' + in_quotes(clip.name)));
    }
    throw Error(start + ": the clips are " + join(choices, ", ") + suggestion.hint());
}

}  // namespace

void AnimationSystem::apply(Animator& animator, Visit& at) { advance(at.node(), animator, at.dt()); }

void AnimationSystem::apply(const Animation& animation, Visit& at) {
    const Node node = at.node();
    if (playheads_.empty() || !animation.tracks || !node) return;
    const Playhead& playhead = playheads_.back();
    Transform& transform = node.has<Transform>() ? *node.get<Transform>() : *node.add<Transform>();

    for (const Track& track : *animation.tracks) {
        if (track.rest) set_part(transform, track.target, *track.rest);
    }
    try {
        for (const Track& track : *animation.tracks) {
            if (track.clip == playhead.clip) set_part(transform, track.target, track.value_at(playhead.time));
        }
    } catch (const Error& error) {
        refuse_animation(node, error.what());
    }
}

void AnimationSystem::leave(Visit& at) {
    if (!playheads_.empty() && playheads_.back().owner == at.node()) playheads_.pop_back();
}

void AnimationSystem::run(Node from, const Options& options) {
    playheads_.clear();
    Node owner = from;
    while (owner && !owner.has<Animator>()) owner = owner.parent();
    if (owner && owner != from) advance(owner, *owner.get<Animator>(), options.dt);
    Visitor::run(from, options.with_order(Order::pre));
}

void AnimationSystem::advance(Node owner, Animator& animator, float dt) {
    const std::size_t count = animator.clips ? animator.clips->size() : 0;
    if (animator.clip >= count) {
        refuse_animation(owner, "its Animator is set to clip " + std::to_string(animator.clip) +
                                    ", and has " + std::to_string(count));
    }
    const double duration = std::max(0.0F, (*animator.clips)[animator.clip].duration);
    const double time = animator.time + double{dt} * animator.speed;
    if (!std::isfinite(time)) refuse_animation(owner, "its Animator's time and speed must be finite");

    const bool wraps = animator.loop && duration > 0;
    animator.time = wraps ? time - duration * std::floor(time / duration) : std::clamp(time, 0.0, duration);
    playheads_.push_back({owner, animator.clip, static_cast<float>(animator.time)});
}

void play(Node model, std::string_view clip, Playback playback) {
    const std::vector<Clip>* offered = nullptr;
    bool found = false;
    const auto start = [&](Node node) {
        if (!node.has<Animator>() || !node.get<const Animator>()->clips) return;
        Animator& animator = *node.get<Animator>();
        offered = animator.clips.get();
        const std::optional<std::uint32_t> number = find_clip(*offered, clip);
        if (!number) return;
        animator.clip = *number;
        animator.time = playback.speed < 0 ? (*offered)[*number].duration : 0;
        animator.speed = playback.speed;
        animator.loop = playback.loop;
        found = true;
    };
    start(model);
    for (const Node node : model.descendants()) start(node);
    if (!found) refuse_clip(clip, offered);
}

}  // namespace bough
