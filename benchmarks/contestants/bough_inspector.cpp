// A frame with an inspector that no browser has come to, and as the yardstick the same frame without.
#include <bough/core.hpp>
#include <bough/inspector/inspector.hpp>

#include "contestants/bough_scene.hpp"

namespace bench {
namespace {

struct Game {
    explicit Game(const Blueprint& blueprint)
        : tree{blueprint, [](bough::Node node, Index /*index*/) {
                   node.add<bough::Transform>();
                   node.add<bough::Velocity>(glm::vec3{1, 0, 0});
               }} {
        systems.add<bough::MovementSystem>();
        systems.add<bough::TransformSystem>();
        systems.start();
    }

    BoughTree tree;
    bough::SystemManager systems{tree.scene};
    std::optional<bough::Inspector> inspector;
};

template <bool IsInspected>
Trial frame(const Blueprint& blueprint) {
    const auto game = std::make_shared<Game>(blueprint);
    if (IsInspected) game->inspector.emplace(game->systems);
    return {[game] { game->systems.update(0.01F); }, nullptr};
}

const Enrolment inspected{"bough", {{"inspector", frame<true>}}};
const Enrolment alone{"yardstick", {{"inspector", frame<false>}}};

}  // namespace
}  // namespace bench
