#pragma once

#include <bough/components/transform.hpp>
#include <bough/components/world_transform.hpp>
#include <bough/scenegraph/visitor.hpp>
#include <bough/systems/detail/world_path.hpp>

namespace bough {

/// Gives each node that has a Transform, and no other, an up-to-date WorldTransform.
/// Run from the root of a large scene, it recomputes only the subtrees in which something has changed.
class TransformSystem final : public Visitor<TransformSystem, const Transform> {
public:
    using Visitor::Visitor;

    void enter(Visit& at);
    void apply(const Transform& transform, Visit& at);
    void leave(Visit& at);

    /// Always in pre-order, since parents must come first.
    void run(Node from, const Options& options) override;

private:
    detail::WorldPath path_;
};

}  // namespace bough
