#include <bough/systems/dynamics_system.hpp>

#include <bough/framework/text.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/matrix.hpp>

#include <cmath>

namespace bough {
namespace {

/// A Velocity is in the parent's space. One that is scaled to nothing has no directions.
glm::dvec3 in_space_of(Node parent, glm::dvec3 in_world) {
    const glm::mat3 to_world{parent ? world_matrix(parent) : glm::mat4{1}};
    if (to_world == glm::mat3{1}) return in_world;
    return glm::determinant(glm::dmat3{to_world}) != 0 ? glm::inverse(glm::dmat3{to_world}) * in_world
                                                       : glm::dvec3{0};
}

}  // namespace

void DynamicsSystem::process_entity(const RigidBody& body, Velocity& velocity, const Force* force,
                                    Visit& at) const {
    if (body.mass < 0 || std::isnan(body.mass) || body.drag < 0 || !std::isfinite(body.drag)) {
        throw Error("cannot simulate " + in_quotes(to_string(at.node())) + ": RigidBody." +
                    (body.mass >= 0 ? "drag" : "mass") + " must be a number, 0 or more");
    }
    if (body.mass == 0) {
        velocity.linear = glm::vec3{0};
        return;
    }

    const double mass = body.mass;
    const glm::dvec3 push{force != nullptr ? force->newtons : glm::vec3{0}};
    const glm::dvec3 acceleration = in_space_of(at.node().parent(), glm::dvec3{gravity} + push / mass);

    // The exact solution of v' = a - k v over the step, so that no drag is too strong and no step too long.
    const double k = body.drag / mass;
    const double effective_dt = k == 0 ? at.dt() : -std::expm1(-k * at.dt()) / k;
    const glm::dvec3 old{velocity.linear};
    velocity.linear = old + (acceleration - k * old) * effective_dt;
}

}  // namespace bough
