// SimplePhysics, which also finds every pair of movers that meet.
#include <bough/bough.hpp>
#include <bough/systems/physics/physics.hpp>

#include "harness/arena.hpp"
#include "harness/trial.hpp"

namespace bench {
namespace {

using namespace bough;

Trial physics(const Blueprint& blueprint) {
    const Arena arena{blueprint.size()};
    const auto scene = std::make_shared<Scene>();
    scene->root().create_child().add(TileLayer{{{{}, arena.side, arena.walls}}}).node().add<Wall>();
    for (std::size_t i = 0; i < arena.places.size(); ++i) {
        const Node mover = scene->root().create_child();
        mover.add<Transform>(glm::vec3{arena.places[i], 0});
        mover.add<Velocity>(glm::vec3{arena.speeds[i], 0});
        mover.add(Collider::box(glm::vec2{Arena::half_size}));
    }
    return {[scene, engine = SimplePhysics{}, steps = 0]() mutable {
                if (++steps % Arena::steps_between_turns == 0)
                    scene->each<Velocity>([](Velocity& velocity) { velocity.linear *= -1; });
                traverse(scene->root(), engine, {.dt = Arena::step});
            },
            nullptr};
}

Node add_box(Node parent, glm::vec2 place, float size) {
    return parent.create_child()
        .add<Transform>(glm::vec3{place, 0})
        .node()
        .add(Collider::box(glm::vec2{size / 2}))
        .node();
}

/// What might make a step slow. The yardstick of each is a level of the same size without it.
enum class Oddity : std::uint8_t { new_parent, tiny_walls, masked_movers };

template <Oddity Kind, bool IsOdd>
Trial odd_step(const Blueprint& blueprint) {
    const auto scene = std::make_shared<Scene>();
    const Node level = scene->root().create_child();
    const Node torch = scene->root().create_child().create_child();
    for (Index i = 0; i < blueprint.size(); ++i) {
        const glm::vec2 place{4 * (i % 100), 4 * (i / 100)};
        const Node wall =
            add_box(level, place, IsOdd && Kind == Oddity::tiny_walls && i % 10 == 0 ? 0.002F : 1);
        wall.add<Wall>();
        if (Kind == Oddity::new_parent && i >= 100) continue;
        const Node bullet =
            add_box(level, IsOdd && Kind == Oddity::masked_movers ? glm::vec2{2} : place + 2.0F, 1);
        bullet.get<Collider>()->layers = 2;
        bullet.get<Collider>()->mask = 1;
        bullet.add<Velocity>(glm::vec3{1, 0, 0});
    }
    return {[scene, torch, other = scene->root().create_child(), engine = SimplePhysics{}]() mutable {
                if (IsOdd && Kind == Oddity::new_parent)
                    torch.set_parent(std::exchange(other, torch.parent()));
                traverse(scene->root(), engine, {.dt = Arena::step});
            },
            nullptr};
}

template <bool IsOdd>
Enrolment enrol_oddities(const std::string& contestant) {
    return {contestant,
            {{"physics-new-parent", odd_step<Oddity::new_parent, IsOdd>},
             {"physics-tiny-walls", odd_step<Oddity::tiny_walls, IsOdd>},
             {"physics-masked", odd_step<Oddity::masked_movers, IsOdd>}}};
}

const Enrolment enrolment{"bough", {{"physics", physics}}};
const Enrolment odd_levels = enrol_oddities<true>("bough");
const Enrolment quiet_levels = enrol_oddities<false>("yardstick");

}  // namespace
}  // namespace bench
