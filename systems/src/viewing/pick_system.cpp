#include <bough/systems/pick_system.hpp>

#include <bough/components/node_visibility.hpp>
#include <bough/systems/mesh_pose.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace bough {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// A ray in double precision, with a direction of unit length.
struct Beam {
    glm::dvec3 origin;
    glm::dvec3 direction;

    explicit Beam(const Ray& ray)
        : origin{ray.origin}, direction{glm::normalize(glm::dvec3{ray.direction})} {}

    double distance_to(const Bounds& bounds) const {
        // Bounds and vertices are rounded separately, so a vertex may stick out a little.
        const glm::dvec3 reach = glm::max(glm::abs(bounds.min), glm::abs(bounds.max));
        const double slack = 1e-5 * std::max({reach.x, reach.y, reach.z});
        double enters = 0;
        double leaves = never;
        for (int axis = 0; axis < 3; ++axis) {
            const double low = bounds.min[axis] - slack - origin[axis];
            const double high = bounds.max[axis] + slack - origin[axis];
            if (direction[axis] == 0) {
                if (low > 0 || high < 0) return never;
                continue;
            }
            enters = std::max(enters, std::min(low / direction[axis], high / direction[axis]));
            leaves = std::min(leaves, std::max(low / direction[axis], high / direction[axis]));
        }
        return enters <= leaves ? enters : never;
    }

    /// The ray is inside if it passes all three edges on the same side. Neighbours agree on the edge that
    /// they share, so no ray slips between them.
    double distance_to(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) const {
        a -= origin;
        b -= origin;
        c -= origin;
        const glm::dvec3 sides{glm::dot(direction, glm::cross(b, c)), glm::dot(direction, glm::cross(c, a)),
                               glm::dot(direction, glm::cross(a, b))};
        if (std::min({sides.x, sides.y, sides.z}) < 0 && std::max({sides.x, sides.y, sides.z}) > 0)
            return never;
        const double total = sides.x + sides.y + sides.z;
        if (total == 0) return never;
        const double distance = glm::dot(direction, sides.x * a + sides.y * b + sides.z * c) / total;
        return distance >= 0 ? distance : never;
    }
};

}  // namespace

Ray Ray::through(glm::vec2 point, const glm::mat4& root_to_clip) {
    const glm::dmat4 clip_to_root = glm::inverse(glm::dmat4{root_to_clip});
    const auto at_depth = [&](double depth) {
        const glm::dvec4 place = clip_to_root * glm::dvec4{point, depth, 1};
        return glm::dvec3{place} / place.w;
    };
    return {at_depth(-1), glm::normalize(at_depth(0) - at_depth(-1))};  // Depth 1 may be infinitely far.
}

void PickSystem::apply(const Bounds& bounds, Visit& at) {
    const double distance = Beam{ray}.distance_to(bounds);
    if (distance != never && (!hit || distance <= hit->distance)) return;
    missed_ = at.node();
    at.prune();
}

void PickSystem::apply(const Mesh& mesh, Visit& at) {
    if (!mesh.geometry || !at.node() || at.node() == missed_ || !is_shown(at.node())) return;
    const Beam beam{ray};
    const MeshPose pose{at.node()};
    for (std::size_t part = 0; part < mesh.geometry->primitives.size(); ++part) {
        const Primitive& primitive = mesh.geometry->primitives[part];
        std::vector<glm::uvec3> triangles;
        for (std::size_t instance = 0; instance < pose.instance_count(); ++instance) {
            const std::vector<glm::vec3> corners = pose.positions(primitive, instance);
            if (instance == 0) triangles = primitive.triangles();
            for (std::size_t i = 0; i < triangles.size(); ++i) {
                const double distance = beam.distance_to(corners[triangles[i].x], corners[triangles[i].y],
                                                         corners[triangles[i].z]);
                if (distance == never || (hit && hit->distance <= static_cast<float>(distance))) continue;
                hit = {
                    at.node(), part, i, static_cast<float>(distance), beam.origin + distance * beam.direction,
                    instance};
            }
        }
    }
}

void PickSystem::run(Node from, const Options& options) {
    const Beam beam{ray};
    if (!std::isfinite(glm::dot(beam.origin, beam.direction)))
        throw Error("cannot pick: the ray needs a finite origin, and a direction that is not 0");
    hit.reset();
    missed_ = {};
    Visitor::run(from, options.with_order(Order::pre));
}

std::optional<PickHit> pick(Node from, const Ray& ray) {
    PickSystem system;
    system.ray = ray;
    traverse(from, system);
    return system.hit;
}

}  // namespace bough
