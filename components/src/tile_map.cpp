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

const Tileset* Tilesets::set_of(std::uint32_t id) const {
    const Tileset* found = nullptr;
    for (const Tileset& set : list) {
        if (set.first_id <= TileId::without_flags(id) && (found == nullptr || set.first_id > found->first_id))
            found = &set;
    }
    return found;
}

}  // namespace bough
