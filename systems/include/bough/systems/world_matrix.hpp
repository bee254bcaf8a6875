#pragma once

#include <bough/scenegraph/scene.hpp>

#include <glm/mat4x4.hpp>

namespace bough {

/// From the node's space to the world's, computed from the Transforms as they are now.
/// A node without a Transform has its parent's.
glm::mat4 world_matrix(Node node);

/// Where the node's origin is in the world. It is a template so that a program's own function of this name
/// wins.
template <class = void>
glm::vec3 world_position(Node node) {
    return world_matrix(node)[3];
}

/// Like `set_parent`, but the node stays where it is in the world: its Transform is changed or added,
/// with a Shear if need be. Throws if the new parent's world matrix has no inverse.
/// During a traversal it waits, and keeps the world matrix that the node has when its turn comes.
void reparent_in_place(Node node, Node parent);

/// Sets the Transform, and a Shear if need be, to give this local matrix. Throws unless it is affine.
void set_local_matrix(Node node, const glm::mat4& matrix);

}  // namespace bough
