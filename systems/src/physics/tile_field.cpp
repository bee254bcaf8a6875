#include "tile_field.hpp"

#include <bough/framework/error.hpp>

namespace bough::detail::physics {

std::optional<TileFrame> TileFrame::of(const glm::mat4& world, glm::vec2 tile_size) {
    const TileFrame frame{{world[3].x, world[3].y}, Point{world[0].x, -world[1].y} * Point{tile_size}};
    const bool is_upright = std::abs(world[0].y) < 1e-6 * std::abs(world[0].x) &&
                            std::abs(world[1].x) < 1e-6 * std::abs(world[1].y);
    const bool has_size =
        std::isnormal(frame.step.x * frame.step.y) && std::isfinite(frame.origin.x + frame.origin.y);
    return is_upright && has_size ? std::optional{frame} : std::nullopt;
}

TileField::TileField(const TileLayer& layer) {
    constexpr std::int64_t farthest = 1 << 29;
    for (const TileChunk& chunk : layer.chunks) {
        for (std::int64_t index = 0; index < std::ssize(chunk.ids); ++index) {
            if (TileId::without_flags(chunk.ids[index]) == 0) continue;
            if (chunk.width <= 0) throw Error("a chunk of its TileLayer has no width");
            const std::int64_t x = chunk.corner.x + index % chunk.width;
            const std::int64_t y = chunk.corner.y + index / chunk.width;
            if (std::max(std::abs(x), std::abs(y)) > farthest)
                throw Error("a tile lies over 2^29 from its layer's origin");
            const Tile page{static_cast<int>(x >> 6), static_cast<int>(y >> 6)};
            const auto [number, is_new] = numbers_.try_emplace(key_of(page), pages_.size());
            if (is_new) pages_.push_back({{page.x * 64, page.y * 64}});
            pages_[number->second].rows[y & 63] |= Mask{1} << (x & 63);
        }
    }
}

}  // namespace bough::detail::physics
