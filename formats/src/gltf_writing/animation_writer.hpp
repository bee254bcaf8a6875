#pragma once

#include <bough/components/animation.hpp>

#include "part_writer.hpp"

namespace bough::detail::gltf {

/// Adds an animation for each clip of the nodes' Animators and Animations. Copies of a model share theirs.
/// `has_mesh` says whether a node's mesh has been written. Returns whether reading them gives the same
/// components.
bool add_clips(const NodeNumbers& nodes, const std::function<bool(Node)>& has_mesh, Output& output,
               PartWriter& parts, Losses& losses);

}  // namespace bough::detail::gltf
