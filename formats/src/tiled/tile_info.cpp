#include "tile_info.hpp"

#include "objects.hpp"

namespace bough::detail::tiled {

std::optional<TileInfo> read_tile_info(std::uint32_t index, const Element& tile, PropertyReader& properties) {
    TileInfo info{index, tile.type(), properties.read(tile.type(), {&tile})};
    for (const Element& part : tile.children) {
        if (part.tag == "image") {
            info.corner = {tile.count("x"), tile.count("y")};
            info.size = {tile.has("width") ? tile.count("width") : part.count("width"),
                         tile.has("height") ? tile.count("height") : part.count("height")};
        }
        for (const Element& item : part.children) {
            if (part.tag == "objectgroup" && item.tag == "object") {
                info.shapes.push_back(shape_of_object(item));
                info.shapes.back().properties = properties.read(item.type(), {&item});
            } else if (part.tag == "animation" && item.tag == "frame") {
                info.frames.push_back({static_cast<std::uint32_t>(item.count("tileid")),
                                       static_cast<std::uint32_t>(item.count("duration"))});
            }
        }
    }
    const bool says_nothing = info.type.empty() && info.properties.empty() && info.shapes.empty() &&
                              info.frames.empty() && info.size == glm::vec2{0};
    return says_nothing ? std::nullopt : std::optional{std::move(info)};
}

}  // namespace bough::detail::tiled
