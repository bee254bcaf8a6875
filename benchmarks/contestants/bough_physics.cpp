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

const Enrolment enrolment{"bough", {{"physics", physics}}};

}  // namespace
}  // namespace bench
