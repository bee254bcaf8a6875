#pragma once

#include <bough/components/affine_matrix.hpp>
#include <bough/scenegraph/columnar/scene_view.hpp>

namespace bough::detail {

/// One step of a world matrix: from the parent's to the node's.
AffineMatrix step_down(const SceneView& scene, const AffineMatrix& parent, Slot slot);

/// The world matrix of a node far down a deep tree. The matrices along the path last asked about are kept
/// until a Transform, a Shear or a parent on it changes; so asking about each node of a chain takes linear
/// time.
AffineMatrix remembered_world(Node node);

}  // namespace bough::detail
