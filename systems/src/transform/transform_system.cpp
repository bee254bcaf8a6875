#include <bough/systems/transform_system.hpp>

#include <bough/scenegraph/columnar/subtree_rows.hpp>

#include "propagation.hpp"
#include "world_affine.hpp"

#include <cstring>

namespace bough {
namespace {

void store(Node node, const AffineMatrix& world) {
    const auto old = node.try_get<const WorldTransform>();
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): with the same bits it is no change.
    if (old && std::memcmp(&old->affine(), &world, sizeof world) == 0) return;
    (old ? node.get<WorldTransform>() : node.add<WorldTransform>())->affine() = world;
}

}  // namespace

void TransformSystem::enter(Visit& at) {
    path_.enter(at);
    if (!at.node().has<Transform>()) at.node().remove<WorldTransform>();
}

void TransformSystem::apply(const Transform& transform, Visit& at) {
    if (!at.node()) return;
    if (path_.empty()) return store(at.node(), detail::world_affine(at.node()));
    path_.apply(transform, at);
    store(at.node(), path_.current());
}

void TransformSystem::leave(Visit& /*at*/) { path_.leave(); }

void TransformSystem::run(Node from, const Options& options) {
    path_.clear();
    if (columnar::needs_real_calls(from, options)) {
        Visitor::run(from, options.with_order(Order::pre));
    } else {
        detail::propagate(from, options.with_order(Order::pre));  // The same matrices, a column at a time.
    }
}

}  // namespace bough
