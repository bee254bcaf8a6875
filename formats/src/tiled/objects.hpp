#pragma once

#include <bough/components/tile_map.hpp>
#include <bough/scenegraph/node.hpp>

#include "element.hpp"

namespace bough::detail::tiled {

/// Where an object that is no tile lies, in the file's pixels.
TileShape shape_of_object(const Element& object);

/// Gives the node a MapObject, and a Transform that puts it in the middle of the object. `tileset` and `tile`
/// are those of its tile, or null.
void place_object(Node node, const Element& object, const Element* tileset, const Element* tile,
                  const TileMap& map);

}  // namespace bough::detail::tiled
