#include <bough/systems/animation_system.hpp>

#include <bough/framework/text.hpp>

#include "posing.hpp"

#include <algorithm>
#include <cmath>

namespace bough {

namespace {

[[noreturn]] void refuse_animation(Node node, const std::string& cause) {
    throw Error("cannot animate " + in_quotes(to_string(node)) + ": " + cause);
}

void move_on(PlayingClip& playing, const Animator& animator, Node owner, float dt) {
    const std::size_t count = animator.clips ? animator.clips->size() : 0;
    if (playing.clip >= count)
        refuse_animation(owner, "its Animator is set to clip " + std::to_string(playing.clip) + ", and has " +
                                    std::to_string(count));
    const double duration = std::max(0.0F, (*animator.clips)[playing.clip].duration);
    const double time = playing.time + double{dt} * playing.speed;
    if (!std::isfinite(time)) refuse_animation(owner, "its Animator's time and speed must be finite");
    const bool wraps = playing.loop && duration > 0;
    playing.time = wraps ? time - duration * std::floor(time / duration) : std::clamp(time, 0.0, duration);

    ClipWeight& weight = playing.weight;
    if (weight.seconds_left <= 0) return;
    weight.now = dt < weight.seconds_left ? weight.now + (weight.goal - weight.now) * dt / weight.seconds_left
                                          : weight.goal;
    weight.seconds_left = std::max(0.0F, weight.seconds_left - dt);
}

}  // namespace

void AnimationSystem::apply(Animator& animator, Visit& at) { advance(at.node(), animator, at.dt()); }

void AnimationSystem::apply(const Animation& animation, Visit& at) {
    if (!animation.tracks || !at.node()) return;
    std::size_t end = playing_.size();
    for (auto playhead = playheads_.rbegin(); playhead != playheads_.rend();
         end = playhead++->first_playing) {
        if (!animation.goes_with(*playhead->clips)) continue;
        try {
            return detail::pose_node(at.node(), animation,
                                     std::span{playing_}.first(end).subspan(playhead->first_playing));
        } catch (const Error& error) {
            refuse_animation(at.node(), error.what());
        }
    }
}

void AnimationSystem::leave(Visit& at) {
    if (playheads_.empty() || playheads_.back().owner != at.node()) return;
    playing_.resize(playheads_.back().first_playing);
    playheads_.pop_back();
}

void AnimationSystem::run(Node from, const Options& options) {
    playheads_.clear();
    playing_.clear();
    Node owner = from;
    while (owner && !owner.has<Animator>()) owner = owner.parent();
    if (owner && owner != from) advance(owner, *owner.get<Animator>(), options.dt);
    Visitor::run(from, options.with_order(Order::pre));
}

void AnimationSystem::advance(Node owner, Animator& animator, float dt) {
    PlayingClip first{animator.clip, animator.time, animator.speed, animator.loop, animator.weight};
    move_on(first, animator, owner, dt);
    animator.time = first.time;
    animator.weight = first.weight;
    for (PlayingClip& other : animator.others) move_on(other, animator, owner, dt);
    std::erase_if(animator.others,
                  [](const PlayingClip& other) { return other.weight.now + other.weight.goal <= 0; });

    playheads_.push_back({owner, animator.clips, playing_.size()});
    const auto counts = [](const PlayingClip& clip) { return clip.weight.now > 0; };
    if (counts(first)) playing_.push_back(first);
    std::ranges::copy_if(animator.others, std::back_inserter(playing_), counts);
}

}  // namespace bough
