#pragma once

#include <bough/components/detail/affine.hpp>
#include <bough/scenegraph/node.hpp>

namespace bough::detail {

/// `world_matrix` in its stored form.
Affine world_affine(Node node);

/// That of the node's parent; for the root, the identity.
Affine world_affine_above(Node node);

}  // namespace bough::detail
