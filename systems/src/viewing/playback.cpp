#include <bough/framework/suggestion.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/animation_system.hpp>

#include <algorithm>
#include <cmath>

namespace bough {

namespace {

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

void for_subtree(Node top, const std::function<void(Node)>& use) {
    use(top);
    for (const Node node : top.descendants()) use(node);
}

/// Calls `use(node, number of the clip)` for each Animator that has it. Returns whether there was one.
bool for_animators_with(Node model, std::string_view clip, const std::vector<Clip>*& offered,
                        const std::function<void(Node, std::uint32_t)>& use) {
    bool found = false;
    for_subtree(model, [&](Node node) {
        if (!node.has<Animator>() || !node.get<const Animator>()->clips) return;
        offered = node.get<const Animator>()->clips.get();
        const std::optional<std::uint32_t> number = find_clip(*offered, clip);
        if (number) use(node, *number);
        found = found || number;
    });
    return found;
}

bool has_animator_within(Node model, Node node, const Animation& animation) {
    for (; node != model.parent(); node = node.parent()) {
        const auto animator = node.try_get<const Animator>();
        if (animator && animator->clips && animation.goes_with(*animator->clips)) return true;
    }
    return false;
}

/// For parts that have been taken from under theirs.
void add_animators(Node model, std::string_view clip, const std::vector<Clip>*& offered) {
    for_subtree(model, [&](Node node) {
        const auto animation = node.try_get<const Animation>();
        if (!animation || !animation->clips || has_animator_within(model, node, *animation)) return;
        offered = animation->clips.get();
        const Node owner = model.parent() && !model.has<Animator>() ? model : node;
        if (!find_clip(*offered, clip) || owner.has<Animator>()) return;
        const Ref<Animator> animator = owner.add<Animator>();
        animator->clips = animation->clips;
        animator->weight = {0, 0};
    });
}

/// A save of the first release does not say which clip has posed a node.
void note_posed(Node owner, std::uint32_t clip) {
    for_subtree(owner, [&](Node node) {
        const auto animation = node.try_get<const Animation>();
        if (!animation || animation->clips || !animation->posed_by.empty()) return;
        Node nearest = node;
        while (!nearest.has<Animator>()) nearest = nearest.parent();
        if (nearest == owner) node.get<Animation>()->posed_by = {clip};
    });
}

void fade_to(ClipWeight& weight, float goal, float seconds) {
    weight = {seconds > 0 ? weight.now : goal, goal, seconds};
}

void start_clip(Animator& animator, std::uint32_t number, const Playback& playback) {
    std::vector<PlayingClip> all = std::move(animator.others);
    all.insert(all.begin(), {animator.clip, animator.time, animator.speed, animator.loop, animator.weight});

    const auto running = std::ranges::find(all, number, &PlayingClip::clip);
    PlayingClip started{number,
                        playback.speed < 0 ? (*animator.clips)[number].duration : 0,
                        playback.speed,
                        playback.loop,
                        {running != all.end() ? running->weight.now : 0}};
    fade_to(started.weight, playback.weight, playback.fade);
    for (PlayingClip& other : all) {
        if (!playback.alongside) fade_to(other.weight, 0, playback.fade);
    }
    std::erase_if(all, [&](const PlayingClip& other) {
        return other.clip == number || other.weight.now + other.weight.goal == 0;
    });

    animator.clip = started.clip;
    animator.time = started.time;
    animator.speed = started.speed;
    animator.loop = started.loop;
    animator.weight = started.weight;
    animator.others = std::move(all);
}

void require_amount(float amount, const char* name) {
    if (!std::isfinite(amount) || amount < 0)
        throw Error(std::string{"a clip's "} + name + " must be finite, and not negative");
}

}  // namespace

void play(Node model, std::string_view clip, Playback playback) {
    require_amount(playback.fade, "fade");
    require_amount(playback.weight, "weight");
    const auto start = [&](Node owner, std::uint32_t number) {
        if (const auto before = owner.get<const Animator>(); before->time != 0)
            note_posed(owner, before->clip);
        start_clip(*owner.get<Animator>(), number, playback);
    };
    const std::vector<Clip>* offered = nullptr;
    if (for_animators_with(model, clip, offered, start)) return;
    add_animators(model, clip, offered);
    if (!for_animators_with(model, clip, offered, start)) refuse_clip(clip, offered);
}

void stop_clip(Node model, std::string_view clip, float fade) {
    require_amount(fade, "fade");
    const auto stop = [&](Node owner, std::uint32_t number) {
        Animator& animator = *owner.get<Animator>();
        if (animator.clip == number) fade_to(animator.weight, 0, fade);
        for (PlayingClip& other : animator.others) {
            if (other.clip == number) fade_to(other.weight, 0, fade);
        }
    };
    const std::vector<Clip>* offered = nullptr;
    if (!for_animators_with(model, clip, offered, stop)) refuse_clip(clip, offered);
}

}  // namespace bough
