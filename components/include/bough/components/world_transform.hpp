#pragma once

#include <bough/components/affine_matrix.hpp>
#include <bough/framework/reflection/shape_of.hpp>

#include <glm/mat4x4.hpp>

namespace bough {

/// Where a node is in the world, as TransformSystem last left it. For a matrix that is never stale,
/// call `world_matrix`. Plain data, since it is a cache and there are many.
class WorldTransform {
public:
    glm::mat4 matrix() const { return affine_.matrix(); }
    glm::vec3 position() const { return {affine_.rows[0][3], affine_.rows[1][3], affine_.rows[2][3]}; }

    /// As it is stored, for a system that computes it.
    AffineMatrix& affine() { return affine_; }
    const AffineMatrix& affine() const { return affine_; }

private:
    AffineMatrix affine_;
};

namespace reflection {

/// Its one field is called `matrix`, which Boost.Describe cannot say of a member of another name.
template <>
const Shape& shape_of<WorldTransform>();

}  // namespace reflection
}  // namespace bough
