#include <bough/systems/world_matrix.hpp>

#include "ancestor_memo.hpp"
#include "world_affine.hpp"

#include <array>

namespace bough {
namespace detail {

AffineMatrix world_affine(Node node) {
    const SceneView scene{node};
    std::array<Slot, 64> nearest;  // These are always read afresh, and few trees are deeper.
    std::size_t count = 0;
    Slot slot = slot_of(node);
    for (; slot != no_slot && count < nearest.size(); slot = scene.parent(slot)) nearest[count++] = slot;

    AffineMatrix world = slot == no_slot ? AffineMatrix{} : remembered_world(scene.node(slot));
    while (count > 0) world = step_down(scene, world, nearest[--count]);
    return world;
}

AffineMatrix world_affine_above(Node node) {
    return node.parent() ? world_affine(node.parent()) : AffineMatrix{};
}

}  // namespace detail

glm::mat4 world_matrix(Node node) { return detail::world_affine(node).matrix(); }

}  // namespace bough
