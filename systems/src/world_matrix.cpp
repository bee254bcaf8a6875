#include <bough/systems/world_matrix.hpp>

#include "ancestor_memo.hpp"
#include "world_affine.hpp"

#include <array>

namespace bough {
namespace detail {

Affine world_affine(Node node) {
    const Storage& storage = NodeAccess::storage(node);
    std::array<Slot, 64> nearest;  // These are always read afresh, and few trees are deeper.
    std::size_t count = 0;
    Slot slot = NodeAccess::slot(node);
    for (; slot != no_slot && count < nearest.size(); slot = storage.tree.parent(slot))
        nearest[count++] = slot;

    Affine world = slot == no_slot ? Affine{} : remembered_world(storage, slot);
    while (count > 0) world = step_down(storage, world, nearest[--count]);
    return world;
}

Affine world_affine_above(Node node) { return node.parent() ? world_affine(node.parent()) : Affine{}; }

}  // namespace detail

glm::mat4 world_matrix(Node node) { return detail::world_affine(node).matrix(); }

}  // namespace bough
