// bough on the workloads that depend on the hierarchy.
#include <bough/bough.hpp>

#include "contestants/bough_scene.hpp"
#include "harness/gltf_file.hpp"

namespace bough {

std::uint64_t digest(const RigidBody& body) { return bench::digest(body.mass); }
std::uint64_t digest(const Transform& transform) { return bench::digest(transform.translation.x); }

}  // namespace bough

namespace bench {
namespace {

using namespace bough;

struct World : BoughTree {
    TransformSystem transforms;
    GravitySystem gravity;
    unsigned threads = 1;

    static void furnish(Node node, Index index) {
        node.add(pose_of(index));
        node.add<WorldTransform>();
        node.add<RigidBody>();
    }

    explicit World(const Blueprint& blueprint) : BoughTree{blueprint, furnish} {}

    void propagate_all() {
        scene.each<Transform>([](Transform&) {});  // Mutable access counts as a change.
        traverse(scene.root(), transforms, {.threads = threads});
    }

    void nudge_and_propagate(const std::vector<Index>& restless) {
        for (const Index node : restless) nodes[node].get<Transform>()->translation.x += 1;
        traverse(scene.root(), transforms);
    }

    void zero_masses() { traverse(scene.root(), gravity); }
    void destroy(Index node) { nodes[node].destroy(); }
    void spawn(Index node, Index parent) { furnish(nodes[node] = nodes[parent].create_child(), node); }
    void move(Index node, Index parent) { nodes[node].set_parent(nodes[parent]); }
    std::size_t size() const { return scene.size(); }

    std::uint64_t result() const {
        return sum<WorldTransform>([](const WorldTransform& world) { return digest(world.affine()); }) +
               sum<RigidBody>([](const RigidBody& body) { return digest(body.mass); });
    }
};

struct Walk : Visitor<Walk, const Body> {
    WalkHash hash;

    void enter(Visit&) { hash.enter(); }
    void apply(const Body& body) { hash.visit(body); }
    void leave(Visit&) { hash.leave(); }
};

/// A scene as a game has it after its first frame: rearranged, so that its rows are not in order of creation.
std::shared_ptr<BoughTree> walked_bodies(const Blueprint& blueprint) {
    auto tree =
        std::make_shared<BoughTree>(blueprint, [](Node node, Index index) { node.add(body_of(index)); });
    traverse(tree->scene.root(), Walk{});
    return tree;
}

template <bool Small>
Trial walk(const Blueprint& blueprint) {
    const auto tree = walked_bodies(blueprint);
    const auto system = std::make_shared<Walk>();
    return {
        [tree, system, top = tree->nodes[Small ? small_subtree(blueprint) : 0]] { traverse(top, *system); },
        [system] { return system->hash.value; }};
}

Trial get(const Blueprint& blueprint) {
    const auto tree = walked_bodies(blueprint);
    std::vector<Node> asked;
    for (const Index node : random_nodes(blueprint)) asked.push_back(tree->nodes[node]);
    const auto total = std::make_shared<std::uint64_t>();
    return {[tree, asked, total] {
                std::uint64_t sum = 0;
                for (const Node node : asked) sum += static_cast<std::uint32_t>(node.get<const Body>()->mass);
                *total = sum;
            },
            [total] { return *total; }};
}

struct Mover : EntityClass<Position, Speed, Body> {};

Trial spawn(const Blueprint& blueprint) {
    const auto count = std::make_shared<std::uint64_t>();
    return {[count, wanted = blueprint.size()] {
                const Scene scene;
                *count = spawn_many<Mover>(scene.root(), wanted).size();
            },
            [count] { return *count; }};
}

Trial clone(const Blueprint& blueprint) {
    const auto world = std::make_shared<World>(blueprint);
    world->propagate_all();
    const auto count = std::make_shared<std::uint64_t>();
    return {[world, count] {
                const Scene scene;
                bough::clone(world->nodes[0], scene.root());
                *count = scene.size();
            },
            [count] { return *count; }};
}

Trial gravity(const Blueprint& blueprint) {
    return system_trial<RigidBody>(std::make_shared<BoughTree>(blueprint, World::furnish), GravitySystem{});
}

template <unsigned Threads>
Trial threaded_propagate(const Blueprint& blueprint) {
    return trial_of<World>(blueprint, [](World& world) {
        world.threads = Threads;
        world.propagate_all();
    });
}

template <unsigned Threads>
Trial threaded_movement(const Blueprint& blueprint) {
    const auto furnish = [](Node node, Index index) {
        node.add(pose_of(index));
        node.add<Velocity>(glm::vec3{1, 2, 3});
    };
    return system_trial<Transform>(std::make_shared<BoughTree>(blueprint, furnish), MovementSystem{},
                                   Threads);
}

Trial gltf(const Blueprint& blueprint) {
    const auto file = std::make_shared<GltfFile>(blueprint);
    const auto total = std::make_shared<std::uint64_t>();
    return {[file, total] {
                const Scene scene;
                load(file->path(), scene.root());
                *total = 0;
                scene.each<const Transform>(
                    [&](const Transform& transform) { *total += bough::digest(transform); });
            },
            [total] { return *total; }};
}

const Enrolment enrolment{"bough",
                          {{"gravity", gravity},
                           {"propagate", propagate_trial<World>},
                           {"propagate-1%", partial_trial<World, true>},
                           {"propagate-none", partial_trial<World, false>},
                           {"walk", walk<false>},
                           {"walk-1%", walk<true>},
                           {"churn", churn_trial<World>},
                           {"one-edit", churn_trial<World, 1>},
                           {"get", get},
                           {"build-tree", build_trial<World>},
                           {"spawn", spawn},
                           {"clone", clone},
                           {"threads-propagate", threaded_propagate<2>},
                           {"threads-movement", threaded_movement<2>},
                           {"gltf", gltf}}};

const Enrolment yardsticks{"yardstick",
                           {{"one-edit", yardstick<churn_trial<World, 0>>},
                            {"threads-propagate", threaded_propagate<1>},
                            {"threads-movement", threaded_movement<1>}}};

}  // namespace
}  // namespace bench
