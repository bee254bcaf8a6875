#pragma once

#include <bough/components/animation.hpp>
#include <bough/scenegraph/node.hpp>

#include <span>

namespace bough::detail {

/// Sets each part of the node that one of the clips has a track for, and puts back what the clips that have
/// stopped had moved. Throws an Error if a track is faulty.
void pose_node(Node node, const Animation& animation, std::span<const PlayingClip> playing);

}  // namespace bough::detail
