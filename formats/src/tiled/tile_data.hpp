#pragma once

#include <bough/components/tile_map.hpp>

#include "element.hpp"

namespace bough::detail::tiled {

/// A tile layer's IDs, in any encoding. Their bytes are taken from `budget`.
std::vector<TileChunk> read_chunks(const Element& layer, bool infinite, const Limits& limits,
                                   std::size_t& budget);

}  // namespace bough::detail::tiled
