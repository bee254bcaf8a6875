// The functions and classes of bough::components and bough::systems.
#include <bough/components/shear.hpp>
#include <bough/components/skin.hpp>
#include <bough/components/tile_map.hpp>
#include <bough/components/world_transform.hpp>
#include <bough/scenegraph/traverse.hpp>
#include <bough/scenegraph/typed_events.hpp>
#include <bough/systems/animation_system.hpp>
#include <bough/systems/bounds_system.hpp>
#include <bough/systems/builtins.hpp>
#include <bough/systems/camera_system.hpp>
#include <bough/systems/cull_system.hpp>
#include <bough/systems/dynamics_system.hpp>
#include <bough/systems/gravity_system.hpp>
#include <bough/systems/mesh_pose.hpp>
#include <bough/systems/movement_system.hpp>
#include <bough/systems/physics/physics.hpp>
#include <bough/systems/pick_system.hpp>
#include <bough/systems/transform_system.hpp>
#include <bough/systems/world_matrix.hpp>

#include "expect.hpp"

namespace released {

using namespace bough;
using glm::mat4;
using glm::vec2;
using glm::vec3;

template <class... Ts>
constexpr bool are_components = ((std::derived_from<Ts, Component> && std::semiregular<Ts>) && ...);
static_assert(are_components<Animator, Animation, Bounds, Camera, Collider, Force, Material, Mesh, RigidBody,
                             Shear, Skin, Transform, Velocity>);

template <class... Ts>
constexpr bool are_named_systems = ((std::derived_from<Ts, System> && std::default_initializable<Ts> &&
                                     std::constructible_from<Ts, std::string> &&
                                     std::constructible_from<Ts, std::string, std::string, std::string>) &&
                                    ...);
static_assert(are_named_systems<AnimationSystem, BoundsSystem, CameraSystem, CullSystem, DynamicsSystem,
                                GravitySystem, MovementSystem, PickSystem, TransformSystem, DiscretePhysics,
                                ContinuousPhysics, SimplePhysics, PlatformerPhysics>);
static_assert(GravitySystem::independent && MovementSystem::independent);

/// Only a traversal has a Visit to call these with, so they are compiled and linked but not run.
void call_handlers(Visit& at, Animator& animator, Transform& transform, Velocity& velocity, GridMover& mover,
                   KinematicPhysics& engine) {
    AnimationSystem{}.apply(animator, at);
    AnimationSystem{}.apply(Animation{}, at);
    AnimationSystem{}.leave(at);
    BoundsSystem{}.enter(at);
    BoundsSystem{}.apply(Transform{}, at);
    BoundsSystem{}.apply(Mesh{}, at);
    BoundsSystem{}.leave(at);
    TransformSystem{}.enter(at);
    TransformSystem{}.apply(Transform{}, at);
    TransformSystem{}.leave(at);
    CameraSystem{}.apply(Camera{}, at);
    CameraSystem{}.apply(Mesh{}, at);
    PickSystem{}.apply(Bounds{}, at);
    PickSystem{}.apply(Mesh{}, at);
    CullSystem{}.process_entity(Bounds{}, static_cast<const Mesh*>(nullptr), at);
    DynamicsSystem{}.process_entity(RigidBody{}, velocity, static_cast<const Force*>(nullptr), at);
    MovementSystem{}.process_entity(transform, Velocity{}, at);
    DiscretePhysics{}.process_entity(mover, transform, at);
    engine.process_entity(Collider{}, transform, velocity, at);
}

void constructors() {
    const glm::quat turn{0, 1, 0, 0};
    const Transform transform{vec3{1}, turn, vec3{2}};
    expect(transform.translation == vec3{1} && transform.rotation == turn && transform.scale == vec3{2});
    expect(Transform{vec3{1}, turn}.scale == Transform{}.scale && Transform{vec3{1}}.rotation.w == 1);
    expect(Bounds{vec3{1}, vec3{2}}.max == vec3{2} && Force{vec3{1}}.newtons != Force{}.newtons);
    expect(Material{glm::vec4{0}}.base_colour != Material{}.base_colour);
    expect(RigidBody{1}.mass == 1 && RigidBody{1, 2}.drag == 2 && Velocity{vec3{1}}.linear == vec3{1});
    expect(Shear{glm::mat3{2}}.matrix != Shear{}.matrix);
    expect(Collider::box({1, 2}).half_extents == vec2{1, 2} && Collider::circle(3).radius == 3);
}

void shapes() {
    Box box;
    expect(box.empty());
    box.include(vec3{1});
    box.include(Box{vec3{2}, vec3{3}});
    expect(box.min == vec3{1} && box.max == vec3{3});
    expect(Frustum{mat4{1}}.excludes(vec3{2}, vec3{3}) && Frustum{}.contains(vec3{2}, vec3{3}));

    const std::shared_ptr<const Geometry> cube = make_cuboid({2, 2, 2});
    const Primitive& sides = cube->primitives.at(0);
    sides.check();
    const std::vector<glm::uvec3> triangles = sides.triangles();
    expect(triangles.size() == 12 && sides.box().max == vec3{1} && !make_sphere(1)->primitives.empty());
}

void tiles() {
    static_assert(TileId::flipped_horizontally == 1U << 31 && TileId::flipped_vertically == 1U << 30);
    static_assert(TileId::flipped_diagonally == 1U << 29 && TileId::turned_120_degrees == 1U << 28);
    static_assert(TileId::without_flags(TileId::flipped_vertically | 5U) == 5);
    const TileLayer layer{.chunks = {{.corner = {0, 0}, .width = 2, .ids = {1, 7}}}};
    const Tilesets sets{.list = {{.name = "grass"}}};
    expect(Tile{1, 2} + Tile{3, 4} - Tile{1, 1} == Tile{3, 5});
    expect(layer.id_at({1, 0}) == 7 && sets.set_of(7)->name == "grass");
}

void transforms() {
    const Scene scene;
    const Node parent = scene.root().create_child().add<Transform>(vec3{1, 0, 0}).node();
    const Node node = scene.root().create_child();
    set_local_matrix(node, world_matrix(parent));
    reparent_in_place(node, parent);
    TransformSystem{}.run(scene.root(), {});
    const WorldTransform world = *node.get<const WorldTransform>();
    expect(world.position() == vec3{1, 0, 0} && world.matrix() == world_matrix(node));
}

void bodies() {
    Registry registry;
    register_builtins(registry);
    const Scene scene{registry};
    const Node node = scene.root().create_child();
    const Ref<RigidBody> body = node.add<RigidBody>(1.0F, 0.0F);
    node.add<Velocity>();
    node.add<Transform>();
    DynamicsSystem dynamics;
    dynamics.gravity = vec3{2, 0, 0};
    traverse(node, dynamics, {.dt = 1});
    traverse(node, MovementSystem{}, {.dt = 1});
    GravitySystem{}.apply(*body);
    expect(node.get<Transform>()->translation.x > 0 && body->mass == 0 &&
           registry.find("gravity").has_value());
}

void animation() {
    const Track track{.times = {0, 4}, .values = {glm::vec4{0}, {4, 0, 0, 0}}};
    const Scene scene;
    const Node node = scene.root().create_child().add<Transform>().node();
    node.add<Animator>()->clips = std::make_shared<const std::vector<Clip>>(1, Clip{"walk", 4});
    node.add<Animation>()->tracks = std::make_shared<const std::vector<Track>>(1, track);
    play(node, "walk");
    play(node, "walk", {.speed = 2, .loop = true});
    AnimationSystem{}.run(node, {.dt = 1});
    expect(node.get<Transform>()->translation.x == 2 && track.value_at(1).x == 1);
}

void viewing() {
    const Scene scene;
    const Node eye = scene.root().create_child().add<Camera>().node();
    const Node crate = scene.root().create_child().add<Transform>(vec3{0, 0, -5}).node();
    const Primitive& sides = crate.add(Mesh{make_cuboid({1, 1, 1})})->geometry->primitives.at(0);
    CameraSystem cameras;
    cameras.camera = eye;
    cameras.aspect_ratio = 2;
    cameras.run(scene.root(), {});
    BoundsSystem{}.run(scene.root(), {});
    const mat4 root_to_clip = camera_matrices(eye).root_to_clip();
    expect(camera_matrices(eye, 2).projection == Camera{}.projection_matrix(2));
    expect(root_to_clip == Camera{}.projection_matrix() && cameras_of(scene) == std::vector{eye});
    expect(eye.has<CameraMatrices>() && crate.get<LocalToCamera>()->camera == eye);

    CullSystem cull;
    cull.frustum = Frustum{root_to_clip};
    cull.run(scene.root(), {});
    const Material& material = cull.draw_list.at(0).material(sides);
    expect(material.base_colour == glm::vec4{1});

    PickSystem picker;
    picker.ray = Ray::through({0, 0}, root_to_clip);
    picker.run(scene.root(), {});
    const std::optional<PickHit> hit = pick(scene.root(), picker.ray);
    expect(hit && picker.hit && hit->node == crate);

    const MeshPose pose{crate};
    const std::vector<mat4>& joints = pose.joint_matrices();
    const std::vector<vec3> positions = pose.positions(sides);
    const std::vector<vec3> normals = pose.normals(sides);
    expect(joints.empty() && positions.at(0).z < -4 && normals.size() == sides.normals.size());
}

struct Bumper : CollisionListener {
    Node met;
    void on_collision(const Collision& collision) override { met = collision.reversed().self; }
};

struct Crashes : CollisionSystem<Crashes, Pair<Bumper, Collider>> {
    using CollisionSystem::CollisionSystem;
    int count = 0;
    void collide(Bumper& /*bumper*/, Collider& /*collider*/, const Collision& /*collision*/) { ++count; }
};

Node box_at(const Scene& scene, vec3 place) {
    return scene.root().create_child().add<Transform>(place).node().add(Collider::box({1, 1})).node();
}

/// Returns a mover that the engine has dropped on a wall.
Node dropped(const Scene& scene, KinematicPhysics&& engine) {
    const Node wall = box_at(scene, {0, 0, 0}).add<Wall>().node();
    const Node mover = box_at(scene, {0, 3, 0}).add<Velocity>(vec3{0, -5, 0}).node().add<Solid>().node();
    const Ref<Bumper> bumper = mover.add<Bumper>();
    Crashes crashes{"crashes"};
    engine.run(scene.root(), {.dt = 1});
    crashes.run(scene.root(), {});
    expect(bumper->met == wall && crashes.count == 1);
    static_cast<CollisionListener&>(*bumper).on_collision({wall, mover, vec2{0}, vec2{0}});
    expect(bumper->met == mover);
    return mover;
}

void free_movement() {
    dropped(Scene{}, ContinuousPhysics{});
    dropped(Scene{}, SimplePhysics{});
    const Scene scene;
    PlatformerPhysics engine;
    engine.gravity = 1;
    const Node mover = dropped(scene, std::move(engine));
    const Node wall = floor_under(mover);
    expect(wall.has<Wall>() && !wall.has<OneWay>() && can_jump(mover) && jump(mover, 1));
    box_at(scene, {0, 3, 0}).add<Ladder>();
    expect(climb(mover, 1));

    const std::optional<RayHit> hit = cast_ray(scene, {-5, 0}, {5, 0});
    expect(hit && hit->node == wall && !cast_ray(scene, {-5, 0}, {5, 0}, 2));
    expect(colliders_at(scene, {0, 0}).front() == wall && colliders_at(scene, {0, 0}, 2).empty());
    expect(colliders_in(scene, {-1, -1}, {0, 0}).front() == wall &&
           colliders_in(scene, {-1, -1}, {0, 0}, 2).empty());
}

void grids() {
    const Scene scene;
    scene.root().create_child().add(TileMap{.width = 3, .height = 1});
    const Node mover = scene.root().create_child().add<GridMover>().node();
    mover.add<Transform>(vec3{centre_of(scene, {0, 0}), 0});
    DiscretePhysics engine;
    engine.easing = [](float progress) { return ease(Easing::linear, progress); };
    EventReader<GridEvent> reader;
    reader.listen(scene);
    expect(begin_move(mover, {1, 0}));
    engine.run(scene.root(), {.dt = 1});

    const std::optional<std::vector<Tile>> route = find_route(scene, {0, 0}, {2, 0});
    const std::vector<Tile> adjacent = adjacent_tiles(scene, {0, 0});
    expect(tile_of(mover) == Tile{1, 0} && movers_on(scene, {1, 0}).front() == mover);
    expect(route && route->size() == 2 && adjacent.size() == 1 && reader.read(scene).size() == 3);
}

}  // namespace released

int main() {
    using namespace released;
    for (const auto check :
         {constructors, shapes, tiles, transforms, bodies, animation, viewing, free_movement, grids})
        check();
}
