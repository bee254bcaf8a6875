#pragma once

#include <bough/components/camera_follow.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/entity_system.hpp>

namespace bough {

/// Run it after whatever moves the targets.
class CameraFollowSystem final : public EntitySystem<CameraFollowSystem, const CameraFollow, Transform> {
public:
    using EntitySystem::EntitySystem;

    static void process_entity(const CameraFollow& follow, Transform& transform, Visit& at);
};

}  // namespace bough
