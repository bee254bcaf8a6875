// Particles that live for five frames, so that a fifth are replaced in each: by a handler, `each`, a query
// system or an observer.
#include <bough/bough.hpp>
#include <bough/query/query_system.hpp>

#include "harness/trial.hpp"

namespace bench {
namespace {

using namespace bough;

constexpr int lifetime = 5;

struct Particle {
    int frames_left = lifetime;
};
struct Spark : EntityClass<Particle, Transform, Velocity> {};

void age(Node node, Particle& particle) {
    if (--particle.frames_left > 0) return;
    spawn<Spark>(node.parent());
    node.destroy();
}

struct Aging : EntitySystem<Aging, Particle> {
    static void process_entity(Particle& particle, Visit& at) { age(at.node(), particle); }
};

struct AgingByQuery : QuerySystem<AgingByQuery> {
    static constexpr const char* query = "Particle($p)";
    static void process_match(const Match& match, float /*dt*/) {
        age(match.node("p"), *match.node("p").get<Particle>());
    }
};

std::shared_ptr<Scene> sparks(const Blueprint& blueprint) {
    auto scene = std::make_shared<Scene>();
    for (Index i = 0; i < blueprint.size(); ++i)
        spawn<Spark>(scene->root(), Particle{1 + static_cast<int>(i % lifetime)});
    return scene;
}

template <class S>
Trial by_system(const Blueprint& blueprint) {
    return {[scene = sparks(blueprint), system = std::make_shared<S>()] { traverse(scene->root(), *system); },
            nullptr};
}

Trial by_each(const Blueprint& blueprint) {
    return {[scene = sparks(blueprint)] { scene->each<Particle>(age); }, nullptr};
}

Trial by_observer(const Blueprint& blueprint) {
    const std::shared_ptr<Scene> scene = sparks(blueprint);
    on_destroy(*scene, [](Node node) { spawn<Spark>(node.parent()); }).release();
    return {[scene] {
                for (std::size_t i = 0; i < scene->size() / lifetime; ++i)
                    scene->root().first_child().destroy();
            },
            nullptr};
}

const Enrolment enrolment{"bough",
                          {{"soak-handler", by_system<Aging>},
                           {"soak-each", by_each},
                           {"soak-query", by_system<AgingByQuery>},
                           {"soak-observer", by_observer}}};

}  // namespace
}  // namespace bench
