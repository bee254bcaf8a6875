#pragma once

#include <bough/components/affine_matrix.hpp>
#include <bough/scenegraph/node.hpp>

namespace bough::detail {

/// `world_matrix` in its stored form.
AffineMatrix world_affine(Node node);

/// That of the node's parent; for the root, the identity.
AffineMatrix world_affine_above(Node node);

}  // namespace bough::detail
