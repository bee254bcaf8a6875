#include <bough/systems/detail/world_path.hpp>

#include <bough/scenegraph/scene.hpp>

#include "affine_math.hpp"
#include "world_affine.hpp"

namespace bough::detail {

void WorldPath::enter(const Visit& at) {
    matrices_.push_back(empty() ? world_affine_above(at.node()) : current());
}

void WorldPath::apply(const Transform& transform, const Visit& at) {
    const auto shear = at.node().try_get<const Shear>();
    matrices_.back() = child_world(current(), transform, shear ? &*shear : nullptr);
}

}  // namespace bough::detail
