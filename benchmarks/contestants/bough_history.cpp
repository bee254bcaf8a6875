// A commit and an undo of ten edits, and as the yardstick a clone of the whole tree.
#include <bough/core.hpp>

#include "contestants/bough_scene.hpp"

namespace bench {
namespace {

std::shared_ptr<BoughTree> furnished_tree(const Blueprint& blueprint) {
    return std::make_shared<BoughTree>(blueprint, [](bough::Node node, Index /*index*/) {
        node.add<bough::Transform>();
        node.add<bough::RigidBody>();
    });
}

Trial commit_and_undo(const Blueprint& blueprint) {
    const auto tree = furnished_tree(blueprint);
    const auto history = std::make_shared<bough::History>(tree->scene);
    const auto step = [tree, history, turn = std::uint64_t{0}]() mutable {
        const auto any = [&] { return tree->nodes[1 + scramble(++turn) % (tree->nodes.size() - 1)]; };
        for (int twice = 0; twice < 2; ++twice) {
            any().get<bough::Transform>()->translation.x += 1;
            any().remove<bough::RigidBody>();
            any().set_name("renamed");
            any().create_child().add<bough::Transform>();
            any().set_parent(tree->nodes[0]);
        }
        history->commit();
        history->undo();
    };
    return {step, nullptr};
}

Trial clone_all(const Blueprint& blueprint) {
    return {[tree = furnished_tree(blueprint)] { bough::clone(tree->nodes[0], bough::Scene{}.root()); },
            nullptr};
}

const Enrolment enrolment{"bough", {{"undo", commit_and_undo}}};
const Enrolment cloning{"yardstick", {{"undo", clone_all}}};

}  // namespace
}  // namespace bench
