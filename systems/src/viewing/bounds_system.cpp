#include <bough/systems/bounds_system.hpp>

#include <bough/components/mesh_instances.hpp>
#include <bough/components/node_visibility.hpp>
#include <bough/components/skin.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>
#include <bough/systems/mesh_pose.hpp>

namespace bough {
namespace {

/// The box around the eight corners of `box`, once transformed.
Box transformed(const Box& box, const AffineMatrix& matrix) {
    Box result;
    for (int row = 0; row < 3; ++row) {
        result.min[row] = result.max[row] = matrix.rows[row][3];
        for (int column = 0; column < 3; ++column) {
            const float low = matrix.rows[row][column] * box.min[column];
            const float high = matrix.rows[row][column] * box.max[column];
            result.min[row] += std::min(low, high);
            result.max[row] += std::max(low, high);
        }
    }
    return result;
}

Box posed_box(const Primitive& primitive, const MeshPose& pose, std::size_t instance) {
    Box box;
    for (const glm::vec3& position : pose.positions(primitive, instance)) box.include(position);
    if (!box.empty() || !primitive.declared_box) return box;
    // The vertices were compressed. Each is a blend of where its joints take it, so it is within all of
    // these.
    if (pose.joint_matrices().empty())
        return transformed(*primitive.declared_box, AffineMatrix::from(pose.instance_matrix(instance)));
    for (const glm::mat4& joint : pose.joint_matrices())
        box.include(transformed(*primitive.declared_box, AffineMatrix::from(joint)));
    return box;
}

template <class... Ts>
bool scene_has_any(Node node) {
    return ((columnar::SceneView{node}.column<const Ts>().size() > 0) || ...);
}

}  // namespace

void BoundsSystem::enter(Visit& at) {
    path_.enter(at);
    boxes_.emplace_back();
}

void BoundsSystem::apply(const Transform& transform, Visit& at) {
    if (!path_.empty()) path_.apply(transform, at);
}

void BoundsSystem::apply(const Mesh& mesh, Visit& at) {
    if (path_.empty() || !mesh.geometry) return;
    const Node node = at.node();
    if (!mesh.geometry->weights.empty() || !has_plain_meshes_only_) {
        if (!is_shown(node)) return;
        if (!mesh.geometry->weights.empty() || node.has<Skin>() || node.has<MorphWeights>() ||
            node.has<MeshInstances>())
            return include_posed(*mesh.geometry, node);
    }
    for (const Primitive& primitive : mesh.geometry->primitives) {
        const Box& local = local_box(primitive);
        if (!local.empty()) boxes_.back().include(transformed(local, path_.current()));
    }
}

void BoundsSystem::leave(Visit& at) {
    const Box box = boxes_.back();
    boxes_.pop_back();
    path_.leave();
    if (box.empty()) {
        at.node().remove<Bounds>();
        return;
    }
    at.node().add<Bounds>(box.min, box.max);
    if (!boxes_.empty()) boxes_.back().include(box);
}

void BoundsSystem::run(Node from, const Options& options) {
    path_.clear();
    boxes_.clear();
    measured_.clear();
    has_plain_meshes_only_ = !scene_has_any<Skin, MorphWeights, MeshInstances, NodeVisibility>(from);
    Visitor::run(from, options.with_order(Order::pre));
}

void BoundsSystem::include_posed(const Geometry& geometry, Node node) {
    const MeshPose pose{node};
    for (const Primitive& primitive : geometry.primitives) {
        for (std::size_t instance = 0; instance < pose.instance_count(); ++instance) {
            if (pose.deforms())
                boxes_.back().include(posed_box(primitive, pose, instance));
            else if (const Box& local = local_box(primitive); !local.empty())
                boxes_.back().include(transformed(local, AffineMatrix::from(pose.instance_matrix(instance))));
        }
    }
}

const Box& BoundsSystem::local_box(const Primitive& primitive) {
    if (primitive.declared_box) return *primitive.declared_box;
    const auto [place, is_new] = measured_.try_emplace(&primitive);
    if (is_new) place->second = primitive.box();
    return place->second;
}

}  // namespace bough
