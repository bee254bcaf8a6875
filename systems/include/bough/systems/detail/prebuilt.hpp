// What the library has already compiled for the built-in types, so that users' files need not.
#pragma once

#include <bough/components/animation.hpp>
#include <bough/components/bounds.hpp>
#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/skin.hpp>
#include <bough/components/world_transform.hpp>
#include <bough/systems/animation_system.hpp>
#include <bough/systems/bounds_system.hpp>
#include <bough/systems/camera_system.hpp>
#include <bough/systems/cull_system.hpp>
#include <bough/systems/dynamics_system.hpp>
#include <bough/systems/gravity_system.hpp>
#include <bough/systems/movement_system.hpp>
#include <bough/systems/pick_system.hpp>
#include <bough/systems/transform_system.hpp>

namespace bough::detail {

extern template const TypeInfo* new_type_info<Animation>();
extern template const TypeInfo* new_type_info<Animator>();
extern template const TypeInfo* new_type_info<Bounds>();
extern template const TypeInfo* new_type_info<Camera>();
extern template const TypeInfo* new_type_info<CameraMatrices>();
extern template const TypeInfo* new_type_info<Force>();
extern template const TypeInfo* new_type_info<Light>();
extern template const TypeInfo* new_type_info<LocalToCamera>();
extern template const TypeInfo* new_type_info<Material>();
extern template const TypeInfo* new_type_info<Mesh>();
extern template const TypeInfo* new_type_info<RigidBody>();
extern template const TypeInfo* new_type_info<Shear>();
extern template const TypeInfo* new_type_info<Skin>();
extern template const TypeInfo* new_type_info<Transform>();
extern template const TypeInfo* new_type_info<Velocity>();
extern template const TypeInfo* new_type_info<WorldTransform>();

extern template void run_visitor<AnimationSystem, Animator, const Animation>(AnimationSystem&, Node,
                                                                             const Options&);
extern template void run_visitor<BoundsSystem, const Transform, const Mesh>(BoundsSystem&, Node,
                                                                            const Options&);
extern template void run_visitor<CameraSystem, const Camera, const Mesh>(CameraSystem&, Node, const Options&);
extern template void run_visitor<GravitySystem, RigidBody>(GravitySystem&, Node, const Options&);
extern template void run_visitor<PickSystem, const Bounds, const Mesh>(PickSystem&, Node, const Options&);
extern template void run_visitor<TransformSystem, const Transform>(TransformSystem&, Node, const Options&);
extern template void run_entity_system<CullSystem, const Bounds, Optional<const Mesh>>(CullSystem&, Node,
                                                                                       const Options&,
                                                                                       UnseenChanges&);
extern template void run_entity_system<DynamicsSystem, const RigidBody, Velocity, Optional<const Force>>(
    DynamicsSystem&, Node, const Options&, UnseenChanges&);
extern template void run_entity_system<MovementSystem, Transform, const Velocity>(MovementSystem&, Node,
                                                                                  const Options&,
                                                                                  UnseenChanges&);

}  // namespace bough::detail
