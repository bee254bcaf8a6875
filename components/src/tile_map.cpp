#include <bough/components/tile_map.hpp>

namespace bough {

std::uint32_t TileLayer::id_at(Tile tile) const {
    for (const TileChunk& chunk : chunks) {
        const std::int64_t x = std::int64_t{tile.x} - chunk.corner.x;
        const std::int64_t index = (std::int64_t{tile.y} - chunk.corner.y) * chunk.width + x;
        if (x >= 0 && x < chunk.width && index >= 0 && index < std::ssize(chunk.ids)) return chunk.ids[index];
    }
    return 0;
}

}  // namespace bough
