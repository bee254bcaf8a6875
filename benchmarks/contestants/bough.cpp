#include <bough/bough.hpp>

#include "contestants/contestants.hpp"

namespace bench {
namespace {

using namespace bough;

std::shared_ptr<Scene> build(const Blueprint& blueprint) {
    auto scene = std::make_shared<Scene>();
    std::vector<Node> nodes;
    for (const Index parent : blueprint.parents) {
        const Node node = (parent == no_node ? scene->root() : nodes[parent]).create_child();
        node.add(pose_of(static_cast<Index>(nodes.size())));
        node.add<RigidBody>();
        nodes.push_back(node);
    }
    return scene;
}

Trial gravity(const Blueprint& blueprint) {
    const auto scene = build(blueprint);
    return {[scene, system = GravitySystem{}]() mutable { traverse(scene->root(), system); },
            [scene] {
                std::uint64_t sum = 0;
                scene->each<const RigidBody>([&](const RigidBody& body) { sum += digest(body.mass); });
                return sum;
            }};
}

Trial propagate(const Blueprint& blueprint) {
    const auto scene = build(blueprint);
    return {[scene, system = TransformSystem{}]() mutable {
                scene->each<Transform>([](Transform&) {});  // Mutable access counts as a change.
                traverse(scene->root(), system);
            },
            [scene] {
                std::uint64_t sum = 0;
                scene->each<const WorldTransform>(
                    [&](const WorldTransform& world) { sum += digest(world.matrix()); });
                return sum;
            }};
}

}  // namespace

Entries bough_entries() { return {{"gravity", "bough", gravity}, {"propagate", "bough", propagate}}; }

}  // namespace bench
