// Where a tile's picture and its collision shapes lie. The physics, the window and the reader of maps agree
// on it.
#pragma once

#include <bough/components/collider.hpp>
#include <bough/components/tileset.hpp>

namespace bough::detail {

/// In pixels with y up, from the bottom left of the tile's cell or object.
struct TilePicture {
    glm::vec2 corner{0};
    glm::vec2 size{0};
    glm::vec2 scale{1};  ///< From the tile's own pixels, before any flip.

    /// `room` is the size to which the tile is scaled. `is_transposed` is for a diagonal flip.
    TilePicture(const Tileset& set, glm::vec2 pixels, glm::vec2 room, bool is_transposed);
};

/// The size of a tile that has no image of its own, or whose file says how large that is.
glm::vec2 pixels_of(const Tileset& set, const TileInfo* info);

/// The upright collider that stands for a shape of that size, turned by `rotation`.
Collider collider_around(ObjectShape shape, glm::vec2 size, float rotation = 0);
/// Convex pieces of a polygon, or the lines of a polyline. None for a polygon of over 4,096 corners.
std::vector<Collider> colliders_along(ObjectShape shape, const std::vector<glm::vec2>& points);
/// Whether `collider_around` or `colliders_along` gives the shape itself.
bool is_a_collider(ObjectShape shape, glm::vec2 size, float rotation);

/// Those of each shape of the tile that is no mere point, flipped as `id` says, in the space of a
/// TilePicture.
std::vector<Collider> tile_colliders(const Tileset& set, const TileInfo& info, std::uint32_t id,
                                     glm::vec2 room);

}  // namespace bough::detail
