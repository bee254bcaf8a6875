#pragma once

#include <bough/components/bounds.hpp>
#include <bough/components/frustum.hpp>
#include <bough/components/mesh.hpp>
#include <bough/scenegraph/entity_system.hpp>

#include <vector>

namespace bough {

/// One mesh for a renderer to draw. A MeshPose places it.
struct DrawItem {
    Node node;
    const Geometry* geometry;  ///< Never null. Good until the node's Mesh is changed.

    /// The primitive's own, else the node's, else a white one. Good until the next edit or traversal.
    const Material& material(const Primitive& primitive) const;
};

/// Lists the meshes that may be in view, and prunes each subtree whose Bounds are not. Run BoundsSystem
/// first.
class CullSystem final : public EntitySystem<CullSystem, const Bounds, Optional<const Mesh>> {
public:
    using EntitySystem::EntitySystem;

    Frustum frustum;
    std::vector<DrawItem> draw_list;  ///< Of the last run, in pre-order.

    void process_entity(const Bounds& bounds, const Mesh* mesh, Visit& at) {
        if (frustum.excludes(bounds.min, bounds.max)) return at.prune();
        if (mesh != nullptr && mesh->geometry) draw_list.push_back({at.node(), mesh->geometry.get()});
    }

    /// Always in pre-order, since only a parent that comes first can prune.
    void run(Node from, const Options& options) override;
};

}  // namespace bough
