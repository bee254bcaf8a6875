#pragma once

#include <bough/components/animation.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <string_view>
#include <vector>

namespace bough {

/// Moves each Animator's time on by `dt`, and poses the Transforms below it.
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
        std::uint32_t clip;
        float time;
    };

    void advance(Node owner, Animator& animator, float dt);

    std::vector<Playhead> playheads_;  ///< Of the Animators above the current node, the nearest last.
};

struct Playback {
    float speed = 1;
    bool loop = false;
};

/// Starts a clip, by its name or else its number, on each Animator in the subtree that has it; at its end if
/// the speed is negative. Throws if none has it.
void play(Node model, std::string_view clip, Playback playback = {});

}  // namespace bough
