#pragma once

#include <bough/components/animation.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <string_view>
#include <vector>

namespace bough {

/// Moves each Animator's time on by `dt`, and poses the Transforms and MorphWeights below it.
class AnimationSystem final : public Visitor<AnimationSystem, Animator, const Animation> {
public:
    using Visitor::Visitor;

    void apply(Animator& animator, Visit& at);
    void apply(const Animation& animation, Visit& at);
    void leave(Visit& at);

    /// Always in pre-order. If `from` is below an Animator, that one counts too.
    void run(Node from, const Options& options) override;

private:
    struct Playhead {
        Node owner;
        std::shared_ptr<const std::vector<Clip>> clips;
        std::size_t first_playing;  ///< Its clips go from there to the next one's.
    };

    void advance(Node owner, Animator& animator, float dt);

    std::vector<Playhead> playheads_;  ///< Of the Animators above the current node, the nearest last.
    std::vector<PlayingClip> playing_;
};

struct Playback {
    float speed = 1;
    bool loop = false;
    float fade = 0;          ///< Seconds in which it fades in, and those that it replaces fade out.
    float weight = 1;        ///< How much it counts beside other clips that move the same part.
    bool alongside = false;  ///< The clips that are playing go on.
};

/// Starts a clip, by its name or else its number, on each Animator in the subtree that has it; at its end if
/// the speed is negative. A part of a model gets an Animator if it needs one. Throws if nothing has the clip.
void play(Node model, std::string_view clip, Playback playback = {});

/// Fades a clip out over that many seconds. What only it moved goes back to rest. Throws as `play` does.
void stop_clip(Node model, std::string_view clip, float fade = 0);

}  // namespace bough
