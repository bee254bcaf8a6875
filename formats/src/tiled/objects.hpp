#pragma once

#include <bough/components/tile_map.hpp>
#include <bough/scenegraph/node.hpp>

#include "element.hpp"

namespace bough::detail::tiled {

/// Gives the node a MapObject, and a Transform that puts it in the middle of the object. `tileset` is that of
/// its tile, or null.
void place_object(Node node, const Element& object, const Element* tileset, const TileMap& map);

/// Gives the Collider of an object the object's size, unless it has one; a wall or a ladder gets one if need
/// be. Returns false if that is only the box around its shape.
bool fit_collider(Node node);

}  // namespace bough::detail::tiled
