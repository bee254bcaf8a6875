#pragma once

#include <bough/components/transform.hpp>
#include <bough/components/world_transform.hpp>

#include <cstdint>

namespace bough::detail {

/// Nodes that are consecutive in pre-order and in both columns.
struct Stretch {
    const Transform* transforms;
    WorldTransform* worlds;
    const std::uint32_t* depths;
    std::uint32_t depth_shift;
    std::uint32_t count;
};

/// Computes each node's world matrix. `parents[d]` is the matrix that a node of depth d starts from;
/// each node leaves its own in `parents[d + 1]`.
void multiply_down(const Stretch& stretch, const Affine** parents);

}  // namespace bough::detail
