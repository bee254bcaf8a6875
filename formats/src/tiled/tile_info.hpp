#pragma once

#include <bough/components/tileset.hpp>

#include "properties.hpp"

namespace bough::detail::tiled {

/// None if the element says nothing that a TileInfo holds.
std::optional<TileInfo> read_tile_info(std::uint32_t index, const Element& tile, PropertyReader& properties);

}  // namespace bough::detail::tiled
