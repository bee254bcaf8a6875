#include <bough/systems/world_matrix.hpp>

#include "affine_math.hpp"
#include "world_affine.hpp"

#include <ranges>

namespace bough {
namespace detail {

Affine world_affine(Node node) {
    const Storage& storage = NodeAccess::storage(node);
    const auto transforms = TypedColumn<const Transform>::in(storage);
    const auto shears = TypedColumn<const Shear>::in(storage);

    std::vector<Row> rows;
    for (Slot slot = NodeAccess::slot(node); slot != no_slot; slot = storage.tree.parent(slot)) {
        rows.push_back(storage.tree.row(slot));
    }
    Affine world;
    for (const Row row : rows | std::views::reverse) {
        if (const Transform* transform = transforms.find(row))
            world = child_world(world, *transform, shears.find(row));
    }
    return world;
}

Affine world_affine_above(Node node) { return node.parent() ? world_affine(node.parent()) : Affine{}; }

}  // namespace detail

glm::mat4 world_matrix(Node node) { return detail::world_affine(node).matrix(); }

}  // namespace bough
