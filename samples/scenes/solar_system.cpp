// Orbits from nothing but a hierarchy: each planet hangs from a pivot that spins, and its moons from
// pivots of their own. One second is one year on Earth.
//
//     bough run solar-system --dt 0.25
#include <bough/bough.hpp>

#include "samples.hpp"

#include <numbers>

namespace {

struct Spin {
    float turns_per_second = 0;  ///< About the Y axis.
};
BOOST_DESCRIBE_STRUCT(Spin, (), (turns_per_second))

struct SpinSystem final : bough::EntitySystem<SpinSystem, bough::Transform, const Spin> {
    void process_entity(bough::Transform& transform, const Spin& spin, bough::Visit& at) const {
        const float angle = 2 * std::numbers::pi_v<float> * spin.turns_per_second * at.dt();
        transform.rotation = glm::normalize(glm::angleAxis(angle, glm::vec3{0, 1, 0}) * transform.rotation);
    }
};

bough::Node add_satellite(bough::Node centre, const std::string& name, float distance, float years) {
    const bough::Node pivot = centre.create_child(name + "-orbit");
    pivot.add<bough::Transform>();
    pivot.add<Spin>(1 / years);

    const bough::Node body = pivot.create_child(name);
    body.add<bough::Transform>(glm::vec3{distance, 0, 0});
    return body;
}

void build_orbits(bough::Scene& scene) {
    const bough::Node sun = scene.root().create_child("sun");
    sun.add<bough::Transform>();

    add_satellite(sun, "venus", 7, 0.615F);
    const bough::Node earth = add_satellite(sun, "earth", 10, 1);
    add_satellite(earth, "moon", 1,
                  0.0808F);  // From new moon to new moon, since its pivot turns with Earth's.
    add_satellite(sun, "mars", 15, 1.881F);
}

void register_spin(bough::Registry& registry) {
    registry.add<Spin>("Spin");
    registry.add_system<SpinSystem>("spin");
}

}  // namespace

bough::Sample samples::solar_system() {
    return {.name = "solar-system",
            .summary = "planets and a moon, carried round by spinning parents",
            .systems = {"spin", "transform"},
            .build = build_orbits,
            .register_types = register_spin};
}
