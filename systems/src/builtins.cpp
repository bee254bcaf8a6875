#include <bough/systems/builtins.hpp>

#include <bough/components/detail/footing.hpp>
#include <bough/components/input.hpp>
#include <bough/components/light.hpp>
#include <bough/components/mesh_instances.hpp>
#include <bough/components/node_visibility.hpp>
#include <bough/components/on_screen.hpp>
#include <bough/components/shear.hpp>
#include <bough/components/skin.hpp>
#include <bough/components/text.hpp>
#include <bough/framework/registry.hpp>
#include <bough/scenegraph/disabled.hpp>
#include <bough/scenegraph/named_events.hpp>
#include <bough/scenegraph/one_frame.hpp>
#include <bough/systems/animation_system.hpp>
#include <bough/systems/bounds_system.hpp>
#include <bough/systems/camera_follow_system.hpp>
#include <bough/systems/camera_system.hpp>
#include <bough/systems/detail/prebuilt.hpp>
#include <bough/systems/dynamics_system.hpp>
#include <bough/systems/gravity_system.hpp>
#include <bough/systems/movement_system.hpp>
#include <bough/systems/physics/contacts.hpp>
#include <bough/systems/physics/physics.hpp>
#include <bough/systems/sprite_animation_system.hpp>
#include <bough/systems/transform_system.hpp>

#include <algorithm>

namespace bough {
namespace {

/// A release that brings a new built-in must not break a program that already uses its name.
bool is_taken(const Registry& registry, Registry::Kind kind, std::string_view name) {
    return std::ranges::any_of(registry.type_entries(), [&](const Registry::Entry& entry) {
        const bool rivals = (entry.kind == Registry::Kind::system) == (kind == Registry::Kind::system);
        return rivals && entry.name == name;
    });
}

template <class T>
void add_component(Registry& registry) {
    const reflection::TypeInfo& type = reflection::type_of<T>();
    if (!is_taken(registry, Registry::Kind::component_type, type.name)) registry.add_if_absent(type);
}

template <class S>
bool lacks_system(const Registry& registry, std::string_view name) {
    return !is_taken(registry, Registry::Kind::system, name) && !registry.has_system(typeid(S));
}

template <class S>
void add_system(Registry& registry, std::string_view name) {
    if (lacks_system<S>(registry, name)) registry.add_system<S>(name);
}

// What the first release lacked also gives way to a namesake that comes later.

template <class... Ts>
void offer_components(Registry& registry) {
    (registry.offer(reflection::type_of<Ts>()), ...);
}

template <class S>
void offer_system(Registry& registry, std::string_view name) {
    if (lacks_system<S>(registry, name)) registry.offer_system<S>(name);
}

}  // namespace

void register_builtins(Registry& registry) {
    add_component<RigidBody>(registry);
    add_component<Transform>(registry);
    add_component<Shear>(registry);
    add_component<WorldTransform>(registry);
    add_component<Velocity>(registry);
    add_component<Mesh>(registry);
    add_component<Bounds>(registry);
    add_component<Material>(registry);
    add_component<Skin>(registry);
    add_component<Animator>(registry);
    add_component<Animation>(registry);
    add_component<Light>(registry);
    add_component<Camera>(registry);
    add_component<CameraMatrices>(registry);
    add_component<LocalToCamera>(registry);
    add_component<Force>(registry);
    add_component<Disabled>(registry);
    add_component<OneFrame>(registry);
    add_component<Subscriptions>(registry);
    add_component<Collider>(registry);
    add_component<Wall>(registry);
    add_component<OneWay>(registry);
    add_component<Ladder>(registry);
    add_component<Solid>(registry);
    add_component<Jumper>(registry);
    add_component<GridMover>(registry);
    add_component<GridRules>(registry);
    add_component<TileMap>(registry);
    add_component<Tilesets>(registry);
    add_component<MapLayer>(registry);
    add_component<TileLayer>(registry);
    add_component<MapObject>(registry);
    offer_components<detail::EventExpiries, CustomProperties, MorphWeights, MeshInstances, NodeVisibility,
                     GltfNode, detail::PlatformerFooting, Contacts, Sprite, SpriteAnimation, Text, OnScreen,
                     CameraFollow, Input>(registry);

    add_system<GravitySystem>(registry, "gravity");
    add_system<DynamicsSystem>(registry, "dynamics");
    add_system<MovementSystem>(registry, "movement");
    add_system<TransformSystem>(registry, "transform");
    add_system<BoundsSystem>(registry, "bounds");
    add_system<AnimationSystem>(registry, "animation");
    add_system<CameraSystem>(registry, "camera");
    add_system<ContinuousPhysics>(registry, "continuous-physics");
    add_system<SimplePhysics>(registry, "simple-physics");
    add_system<PlatformerPhysics>(registry, "platformer-physics");
    add_system<DiscretePhysics>(registry, "discrete-physics");
    offer_system<SpriteAnimationSystem>(registry, "sprite-animation");
    offer_system<CameraFollowSystem>(registry, "camera-follow");
}

}  // namespace bough
