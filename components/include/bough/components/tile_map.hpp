// A map as Tiled has it. A tile is one unit wide, and the map hangs down and right from its node's origin.
#pragma once

#include <bough/components/tile.hpp>
#include <bough/components/tileset.hpp>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace bough {

/// In which the tiles of an orthogonal map are drawn, row by row.
enum class RenderOrder : std::uint8_t { right_down, right_up, left_down, left_up };

struct TileMap {
    int width = 0;  ///< In tiles. An infinite map ignores these two.
    int height = 0;
    int tile_width = 1;  ///< In pixels.
    int tile_height = 1;
    std::string orientation = "orthogonal";
    bool infinite = false;

    // In a staggered or a hexagonal map.
    bool staggers_columns = false;  ///< Else rows.
    bool staggers_even = false;     ///< Else the odd ones are shifted.
    int hex_side = 0;               ///< In pixels.

    RenderOrder render_order = RenderOrder::right_down;
    glm::vec4 background{0};       ///< In sRGB, as are all the colours here.
    glm::vec2 parallax_origin{0};  ///< Pixels to the right and down.
    glm::vec2 skew{0};  ///< Of an oblique map: pixels to the right for each row, and down for each column.
};

enum class LayerKind : std::uint8_t { tiles, objects, image, group };

/// How it looks includes what its groups add.
struct MapLayer {
    LayerKind kind = LayerKind::tiles;
    std::int64_t tile_count = 0;
    bool visible = true;
    float opacity = 1;
    glm::vec4 tint{1};
    glm::vec2 parallax{1};
    std::string image{};                    ///< From the map's folder, as are all the paths here.
    std::optional<glm::vec3> colour_key{};  ///< The image's pixels of this colour are clear.
    bool repeats_x = false;
    bool repeats_y = false;
    bool draws_top_down = false;  ///< Its objects, by their anchors' height; else in their order.
};

struct TileChunk {
    Tile corner{};
    int width = 0;
    std::vector<std::uint32_t> ids{};  ///< Row by row.
};

/// With Wall or Ladder beside it, each tile is one, on collision layer 1: by its shapes, or else all over.
struct TileLayer {
    std::vector<TileChunk> chunks{};
    glm::vec2 tile_size{1};
    bool whole_tiles = false;  ///< The tiles' own collision shapes do not count.

    std::uint32_t id_at(Tile tile) const;
};

/// Its node's origin is its middle.
struct MapObject {
    ObjectShape shape = ObjectShape::rectangle;
    glm::vec2 size{0};
    std::string type{};
    std::uint32_t tile_id = 0;
    std::vector<glm::vec2> points{};
    std::string text{};
    bool visible = true;
    std::uint32_t id = 0;  ///< Tiled's, which is unique in its map.
    float opacity = 1;
    std::optional<glm::vec2> anchor{};  ///< The point that Tiled gives as its position, in its node's space.
};

BOOST_DESCRIBE_ENUM(RenderOrder, right_down, right_up, left_down, left_up)
BOOST_DESCRIBE_ENUM(LayerKind, tiles, objects, image, group)
BOOST_DESCRIBE_STRUCT(TileMap, (),
                      (orientation, width, height, tile_width, tile_height, infinite, staggers_columns,
                       staggers_even, hex_side, render_order, background, parallax_origin, skew))
BOOST_DESCRIBE_STRUCT(MapLayer, (),
                      (kind, tile_count, visible, opacity, tint, parallax, image, colour_key, repeats_x,
                       repeats_y, draws_top_down))
BOOST_DESCRIBE_STRUCT(TileChunk, (), (corner, width, ids))
BOOST_DESCRIBE_STRUCT(TileLayer, (), (tile_size, chunks, whole_tiles))
BOOST_DESCRIBE_STRUCT(MapObject, (), (shape, size, type, tile_id, points, text, visible, id, opacity, anchor))

}  // namespace bough
