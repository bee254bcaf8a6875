#include <bough/components/tileset.hpp>

#include <algorithm>
#include <cmath>

namespace bough {

const Tileset* Tilesets::set_of(std::uint32_t id) const {
    const Tileset* found = nullptr;
    for (const Tileset& set : list) {
        if (set.first_id <= TileId::without_flags(id) && (found == nullptr || set.first_id > found->first_id))
            found = &set;
    }
    return found;
}

const TileInfo* Tilesets::info_of(std::uint32_t id) const {
    const Tileset* set = set_of(id);
    if (set == nullptr) return nullptr;
    const std::uint32_t index = TileId::without_flags(id) - set->first_id;
    const auto found = std::ranges::lower_bound(set->tiles, index, {}, &TileInfo::index);
    return found != set->tiles.end() && found->index == index ? &*found : nullptr;
}

std::uint32_t Tilesets::shown_at(std::uint32_t id, double seconds) const {
    const TileInfo* info = info_of(id);
    if (info == nullptr) return id;
    double length = 0;
    for (const TileAnimationFrame& frame : info->frames) length += frame.milliseconds;
    double left = length > 0 ? 1000 * seconds - length * std::floor(1000 * seconds / length) : 0;
    for (const TileAnimationFrame& frame : info->frames) {
        left -= frame.milliseconds;
        if (left < 0 || length == 0) return id - info->index + frame.index;
    }
    return id;
}

}  // namespace bough
