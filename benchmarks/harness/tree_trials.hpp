// The workloads that read the same for every contestant. Each supplies a World: a tree whose nodes have a
// transform, a world matrix and a body, with these members:
//
//     World(blueprint)   propagate_all()   nudge_and_propagate(nodes)   zero_masses()   result()
//     destroy(node)      spawn(node, parent)      move(node, parent)
#pragma once

#include "harness/churn.hpp"
#include "harness/trial.hpp"
#include "harness/workloads.hpp"

#include <memory>

namespace bench {

template <class World, class Step>
Trial trial_of(const Blueprint& blueprint, Step step) {
    const auto world = std::make_shared<World>(blueprint);
    return {[world, step]() mutable { step(*world); }, [world] { return world->result(); }};
}

template <class World>
Trial propagate_trial(const Blueprint& blueprint) {
    return trial_of<World>(blueprint, [](World& world) { world.propagate_all(); });
}

/// With `Some`, 1% of the nodes move in each frame; without, none.
template <class World, bool Some>
Trial partial_trial(const Blueprint& blueprint) {
    const std::vector<Index> nodes = Some ? restless_nodes(blueprint) : std::vector<Index>{};
    return trial_of<World>(blueprint, [nodes, first = true](World& world) mutable {
        if (std::exchange(first, false)) world.propagate_all();
        world.nudge_and_propagate(nodes);
    });
}

template <class World, int Edits = Churn::edits_per_frame>
Trial churn_trial(const Blueprint& blueprint) {
    return trial_of<World>(blueprint, [churn = Churn{blueprint}](World& world) mutable {
        churn.edit(world, Edits);
        world.propagate_all();
        world.zero_masses();
    });
}

/// The same trial as a yardstick, whose result is not compared.
template <Trial (*SetUp)(const Blueprint&)>
Trial yardstick(const Blueprint& blueprint) {
    return {SetUp(blueprint).step, nullptr};
}

/// `Built` has a constructor that builds the tree, and `size()`.
template <class Built>
Trial build_trial(const Blueprint& blueprint) {
    const auto size = std::make_shared<std::uint64_t>();
    return {[&blueprint, size] { *size = Built{blueprint}.size(); }, [size] { return *size; }};
}

}  // namespace bench
