#pragma once

#include <bough/components/bounds.hpp>
#include <bough/components/mesh.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/visitor.hpp>
#include <bough/systems/detail/world_path.hpp>

#include <map>
#include <vector>

namespace bough {

/// Gives Bounds to each node whose subtree has a mesh, and takes them from the others. Matrices go down
/// the tree and boxes come back up, so it does not need TransformSystem to have run. A mesh is
/// measured as a MeshPose has it, and one that is hidden does not count.
class BoundsSystem final : public Visitor<BoundsSystem, const Transform, const Mesh> {
public:
    using Visitor::Visitor;

    void enter(Visit& at);
    void apply(const Transform& transform, Visit& at);
    void apply(const Mesh& mesh, Visit& at);
    void leave(Visit& at);

    /// Always in pre-order. The Bounds of the nodes above `from` are left as they are.
    void run(Node from, const Options& options) override;

private:
    void include_posed(const Geometry& geometry, Node node);
    const Box& local_box(const Primitive& primitive);

    detail::WorldPath path_;
    std::vector<Box> boxes_;                    ///< What has been found so far below each node of the path.
    std::map<const Primitive*, Box> measured_;  ///< Shared vertices are read once a run.
    bool has_plain_meshes_only_ = false;        ///< Then no node need be asked what else it has.
};

}  // namespace bough
