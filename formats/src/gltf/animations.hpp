#pragma once

#include <bough/components/animation.hpp>
#include <bough/scenegraph/node.hpp>

#include "carrier.hpp"

namespace bough::detail::gltf {

/// What the part of the node that the track moves is now.
glm::vec4 pose_of_part(Node node, const Track& track);

/// Gives an Animation to each node that was built and moves. `built` goes by the nodes' numbers. An Animator
/// goes on `holder`; or if that is false, on each child of `top` that has something moving below it. Throws a
/// Fault.
void add_animations(const Tables& tables, const std::vector<Node>& built, Node top, Node holder,
                    Accessors& accessors, Carrier& carrier);

}  // namespace bough::detail::gltf
