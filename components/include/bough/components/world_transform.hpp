#pragma once

#include <bough/components/detail/affine.hpp>
#include <bough/framework/detail/shape_of.hpp>

#include <glm/mat4x4.hpp>

namespace bough {

namespace detail {
struct WorldAccess;
}

/// Where a node is in the world, as TransformSystem last left it. For a matrix that is never stale,
/// call `world_matrix`. Plain data, since it is a cache and there are many.
class WorldTransform {
public:
    glm::mat4 matrix() const { return affine_.matrix(); }
    glm::vec3 position() const { return {affine_.rows[0][3], affine_.rows[1][3], affine_.rows[2][3]}; }

private:
    friend struct detail::WorldAccess;

    detail::Affine affine_;
};

namespace detail {

struct WorldAccess {
    static Affine& affine(WorldTransform& world) { return world.affine_; }
    static const Affine& affine(const WorldTransform& world) { return world.affine_; }
};

/// Its one field is called `matrix`, which Boost.Describe cannot say of a member of another name.
template <>
const Shape& shape_of<WorldTransform>();

}  // namespace detail
}  // namespace bough
