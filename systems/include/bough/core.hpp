// All that most programs need, but for files. <bough/bough.hpp> adds those.
#pragma once

#include <bough/version.hpp>

#include <bough/framework/any_component.hpp>
#include <bough/framework/component.hpp>
#include <bough/framework/error.hpp>
#include <bough/framework/event.hpp>
#include <bough/framework/registry.hpp>
#include <bough/framework/save_traits.hpp>
#include <bough/framework/saved_value.hpp>
#include <bough/framework/system.hpp>
#include <bough/framework/visitable.hpp>

#include <bough/scenegraph/any_ref.hpp>
#include <bough/scenegraph/changes.hpp>
#include <bough/scenegraph/clone.hpp>
#include <bough/scenegraph/delete_buffer.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/scenegraph/dispatch_matrix.hpp>
#include <bough/scenegraph/entity_class.hpp>
#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/filters.hpp>
#include <bough/scenegraph/fixed_step.hpp>
#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/history.hpp>
#include <bough/scenegraph/named_events.hpp>
#include <bough/scenegraph/observers.hpp>
#include <bough/scenegraph/one_frame.hpp>
#include <bough/scenegraph/relations.hpp>
#include <bough/scenegraph/scene.hpp>
#include <bough/scenegraph/system_manager.hpp>
#include <bough/scenegraph/trace.hpp>
#include <bough/scenegraph/traverse.hpp>
#include <bough/scenegraph/typed_events.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <bough/components/animation.hpp>
#include <bough/components/bounds.hpp>
#include <bough/components/camera.hpp>
#include <bough/components/custom_properties.hpp>
#include <bough/components/force.hpp>
#include <bough/components/light.hpp>
#include <bough/components/material.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/mesh_instances.hpp>
#include <bough/components/node_visibility.hpp>
#include <bough/components/rigid_body.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/skin.hpp>
#include <bough/components/transform.hpp>
#include <bough/components/velocity.hpp>
#include <bough/components/world_transform.hpp>

#include <bough/systems/animation_system.hpp>
#include <bough/systems/bounds_system.hpp>
#include <bough/systems/builtins.hpp>
#include <bough/systems/camera_system.hpp>
#include <bough/systems/cull_system.hpp>
#include <bough/systems/detail/prebuilt.hpp>
#include <bough/systems/dynamics_system.hpp>
#include <bough/systems/gravity_system.hpp>
#include <bough/systems/mesh_pose.hpp>
#include <bough/systems/movement_system.hpp>
#include <bough/systems/pick_system.hpp>
#include <bough/systems/transform_system.hpp>
#include <bough/systems/world_matrix.hpp>
