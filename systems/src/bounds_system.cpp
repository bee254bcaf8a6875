#include <bough/systems/bounds_system.hpp>

namespace bough {
namespace {

/// The box around the eight corners of `box`, once transformed.
Box transformed(const Box& box, const detail::Affine& matrix) {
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

}  // namespace

void BoundsSystem::enter(Visit& at) {
    path_.enter(at);
    boxes_.emplace_back();
}

void BoundsSystem::apply(const Transform& transform, Visit& at) {
    if (!path_.empty()) path_.apply(transform, at);
}

void BoundsSystem::apply(const Mesh& mesh) {
    if (path_.empty() || !mesh.geometry) return;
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
    Options pre_order = options;
    pre_order.order = Order::pre;
    path_.clear();
    boxes_.clear();
    measured_.clear();
    Visitor::run(from, pre_order);
}

const Box& BoundsSystem::local_box(const Primitive& primitive) {
    if (primitive.declared_box) return *primitive.declared_box;
    const auto [place, is_new] = measured_.try_emplace(&primitive);
    if (is_new) place->second = primitive.box();
    return place->second;
}

}  // namespace bough
