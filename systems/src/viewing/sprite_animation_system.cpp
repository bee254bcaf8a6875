#include <bough/systems/sprite_animation_system.hpp>

#include <algorithm>
#include <cmath>

namespace bough {

void SpriteAnimationSystem::process_entity(SpriteAnimation& animation, Sprite& sprite, Visit& at) {
    double passed = 0;
    if (animation.count > 1 && animation.frames_per_second > 0) {
        // Kept short, the time loses no precision in a long game.
        const float length = static_cast<float>(animation.count) / animation.frames_per_second;
        const float time = animation.time + at.dt();
        animation.time = animation.loop ? std::fmod(time, length) : std::min(time, length);
        passed = std::fmin(std::fmax(animation.time * animation.frames_per_second, 0), animation.count - 1.0);
    }
    sprite.frame = static_cast<int>(animation.first + static_cast<std::int64_t>(passed));
}

}  // namespace bough
