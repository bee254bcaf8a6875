#pragma once

#include <bough/components/bounds.hpp>
#include <bough/components/mesh.hpp>
#include <bough/scenegraph/visitor.hpp>

#include <glm/mat4x4.hpp>

#include <optional>

namespace bough {

/// In world space.
struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1};  ///< Of any length but 0.

    /// From the near plane through a point of the picture, which goes from (-1, -1) at the bottom left to (1,
    /// 1).
    static Ray through(glm::vec2 point, const glm::mat4& root_to_clip);
};

struct PickHit {
    Node node;
    std::size_t primitive = 0;
    std::size_t triangle = 0;  ///< An index into `Primitive::triangles()`.
    float distance = 0;        ///< Metres from the ray's origin.
    glm::vec3 point{0};
    std::size_t instance = 0;  ///< Among the node's MeshInstances.
};

/// Finds the nearest triangle under a ray, whichever way it faces. It skips each subtree whose Bounds the ray
/// misses, or reaches only behind the nearest hit so far; so where there are Bounds, they must be up to date.
class PickSystem final : public Visitor<PickSystem, const Bounds, const Mesh> {
public:
    using Visitor::Visitor;

    Ray ray;
    std::optional<PickHit> hit;  ///< Of the last run. Of two as near, the first in pre-order.

    void apply(const Bounds& bounds, Visit& at);
    void apply(const Mesh& mesh, Visit& at);

    /// Always in pre-order. Throws if the ray has no direction.
    void run(Node from, const Options& options) override;

private:
    Node missed_;  ///< The last node to be pruned, whose own mesh is then out of reach too.
};

/// Runs a PickSystem.
std::optional<PickHit> pick(Node from, const Ray& ray);

}  // namespace bough
