#pragma once

#include <bough/components/detail/affine.hpp>
#include <bough/scenegraph/node.hpp>

namespace bough::detail {

/// One step of a world matrix: from the parent's to the node's.
Affine step_down(const Storage& storage, const Affine& parent, Slot slot);

/// The world matrix of a node far down a deep tree. The matrices along the path last asked about are kept,
/// for each thread, until a Transform, a Shear or a parent changes; so asking about each node of a chain
/// takes linear time.
Affine remembered_world(const Storage& storage, Slot slot);

}  // namespace bough::detail
