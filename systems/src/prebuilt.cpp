#include <bough/systems/detail/prebuilt.hpp>

namespace bough::detail {

template const TypeInfo* new_type_info<Bounds>();
template const TypeInfo* new_type_info<Mesh>();
template const TypeInfo* new_type_info<RigidBody>();
template const TypeInfo* new_type_info<Shear>();
template const TypeInfo* new_type_info<Transform>();
template const TypeInfo* new_type_info<Velocity>();
template const TypeInfo* new_type_info<WorldTransform>();

template void run_visitor<GravitySystem, RigidBody>(GravitySystem&, Node, const Options&);
template void run_entity_system<MovementSystem, Transform, const Velocity>(MovementSystem&, Node,
                                                                           const Options&, UnseenChanges&);

}  // namespace bough::detail
