#include <bough/systems/detail/prebuilt.hpp>

namespace bough::detail {

template const TypeInfo* new_type_info<Animation>();
template const TypeInfo* new_type_info<Animator>();
template const TypeInfo* new_type_info<Bounds>();
template const TypeInfo* new_type_info<Camera>();
template const TypeInfo* new_type_info<CameraMatrices>();
template const TypeInfo* new_type_info<Force>();
template const TypeInfo* new_type_info<Light>();
template const TypeInfo* new_type_info<LocalToCamera>();
template const TypeInfo* new_type_info<Material>();
template const TypeInfo* new_type_info<Mesh>();
template const TypeInfo* new_type_info<RigidBody>();
template const TypeInfo* new_type_info<Shear>();
template const TypeInfo* new_type_info<Skin>();
template const TypeInfo* new_type_info<Transform>();
template const TypeInfo* new_type_info<Velocity>();
template const TypeInfo* new_type_info<WorldTransform>();

template void run_visitor<AnimationSystem, Animator, const Animation>(AnimationSystem&, Node, const Options&);
template void run_visitor<BoundsSystem, const Transform, const Mesh>(BoundsSystem&, Node, const Options&);
template void run_visitor<CameraSystem, const Camera, const Mesh>(CameraSystem&, Node, const Options&);
template void run_visitor<GravitySystem, RigidBody>(GravitySystem&, Node, const Options&);
template void run_visitor<PickSystem, const Bounds, const Mesh>(PickSystem&, Node, const Options&);
template void run_visitor<TransformSystem, const Transform>(TransformSystem&, Node, const Options&);
template void run_entity_system<CullSystem, const Bounds, Optional<const Mesh>>(CullSystem&, Node,
                                                                                const Options&,
                                                                                UnseenChanges&);
template void run_entity_system<DynamicsSystem, const RigidBody, Velocity, Optional<const Force>>(
    DynamicsSystem&, Node, const Options&, UnseenChanges&);
template void run_entity_system<MovementSystem, Transform, const Velocity>(MovementSystem&, Node,
                                                                           const Options&, UnseenChanges&);

}  // namespace bough::detail
