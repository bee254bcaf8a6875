#pragma once

#include <bough/components/affine_matrix.hpp>
#include <bough/components/transform.hpp>
#include <bough/scenegraph/visit.hpp>

#include <vector>

namespace bough::detail {

/// Carries world matrices down a pre-order walk: one for each node from the start to the current one.
class WorldPath {
public:
    /// The node starts with its parent's matrix.
    void enter(const Visit& at);

    /// The node's own Transform is added to that.
    void apply(const Transform& transform, const Visit& at);

    void leave() { matrices_.pop_back(); }
    void clear() { matrices_.clear(); }

    /// True when the visit is not part of a walk, as in `Node::accept`.
    bool empty() const { return matrices_.empty(); }
    const AffineMatrix& current() const { return matrices_.back(); }

private:
    std::vector<AffineMatrix> matrices_;
};

}  // namespace bough::detail
