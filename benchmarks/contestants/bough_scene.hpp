#pragma once

#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/visitor.hpp>

#include "harness/tree_trials.hpp"

namespace bench {

/// The blueprint's tree in a Scene, with whatever `furnish(node, index)` gives each node.
struct BoughTree {
    bough::Scene scene;
    std::vector<bough::Node> nodes;

    template <class Furnish>
    BoughTree(const Blueprint& blueprint, Furnish furnish) {
        nodes.reserve(blueprint.size());
        for (const Index parent : blueprint.parents) {
            nodes.push_back((parent == no_node ? scene.root() : nodes[parent]).create_child());
            furnish(nodes.back(), static_cast<Index>(nodes.size() - 1));
        }
    }

    template <class T, class Digest>
    std::uint64_t sum(Digest digest_of) const {
        std::uint64_t total = 0;
        scene.each<const T>([&](const T& component) { total += digest_of(component); });
        return total;
    }
};

/// Runs a system over the whole tree; the result is the digest of every T.
template <class T, class S>
Trial system_trial(const std::shared_ptr<BoughTree>& tree, S system, unsigned threads = 1) {
    return {[tree, system, threads]() mutable {
                bough::traverse(tree->scene.root(), system, {.dt = dt, .threads = threads});
            },
            [tree] { return tree->sum<T>([](const T& component) { return digest(component); }); }};
}

}  // namespace bench
