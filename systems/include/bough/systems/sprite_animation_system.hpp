#pragma once

#include <bough/components/sprite.hpp>
#include <bough/scenegraph/entity_system.hpp>

namespace bough {

class SpriteAnimationSystem final : public EntitySystem<SpriteAnimationSystem, SpriteAnimation, Sprite> {
public:
    using EntitySystem::EntitySystem;

    static void process_entity(SpriteAnimation& animation, Sprite& sprite, Visit& at);
};

}  // namespace bough
