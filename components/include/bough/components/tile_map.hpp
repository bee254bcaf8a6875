// A map as Tiled has it. A tile is one unit wide, and the map hangs down and right from its node's origin.
#pragma once

#include <bough/components/tile.hpp>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace bough {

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
    std::string image{};  ///< From the map's folder, as are all the paths here.
};

/// A tile's number in the map, with Tiled's four flags in the top bits. 0 is no tile.
struct TileId {
    static constexpr std::uint32_t flipped_horizontally = 1U << 31;
    static constexpr std::uint32_t flipped_vertically = 1U << 30;
    static constexpr std::uint32_t flipped_diagonally =
        1U << 29;  ///< Comes first. On a hexagonal map, a turn of 60 degrees.
    static constexpr std::uint32_t turned_120_degrees = 1U << 28;

    static constexpr std::uint32_t without_flags(std::uint32_t id) { return id & (turned_120_degrees - 1); }
};

struct TileChunk {
    Tile corner{};
    int width = 0;
    std::vector<std::uint32_t> ids{};  ///< Row by row.
};

/// With Wall or Ladder beside it, each tile is one, on collision layer 1.
struct TileLayer {
    std::vector<TileChunk> chunks{};
    glm::vec2 tile_size{1};

    std::uint32_t id_at(Tile tile) const;
};

enum class ObjectShape : std::uint8_t { rectangle, ellipse, point, polygon, polyline, tile, text };

/// Its node's origin is its middle.
struct MapObject {
    ObjectShape shape = ObjectShape::rectangle;
    glm::vec2 size{0};
    std::string type{};
    std::uint32_t tile_id = 0;
    std::vector<glm::vec2> points{};
    std::string text{};
    bool visible = true;
};

struct TileImage {
    std::uint32_t index = 0;
    std::string image{};
};

struct Tileset {
    std::string name{};
    std::uint32_t first_id = 1;
    int tile_width = 0;
    int tile_height = 0;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    std::string image{};
    std::vector<TileImage> images{};  ///< If each tile has its own.
    glm::vec2 offset{0};              ///< Pixels to the right and down by which its tiles are drawn.
};

struct Tilesets {
    std::vector<Tileset> list{};

    /// Null for no tile.
    const Tileset* set_of(std::uint32_t id) const;
};

BOOST_DESCRIBE_ENUM(LayerKind, tiles, objects, image, group)
BOOST_DESCRIBE_ENUM(ObjectShape, rectangle, ellipse, point, polygon, polyline, tile, text)
BOOST_DESCRIBE_STRUCT(TileMap, (),
                      (orientation, width, height, tile_width, tile_height, infinite, staggers_columns,
                       staggers_even, hex_side))
BOOST_DESCRIBE_STRUCT(MapLayer, (), (kind, tile_count, visible, opacity, tint, parallax, image))
BOOST_DESCRIBE_STRUCT(TileChunk, (), (corner, width, ids))
BOOST_DESCRIBE_STRUCT(TileLayer, (), (tile_size, chunks))
BOOST_DESCRIBE_STRUCT(MapObject, (), (shape, size, type, tile_id, points, text, visible))
BOOST_DESCRIBE_STRUCT(TileImage, (), (index, image))
BOOST_DESCRIBE_STRUCT(Tileset, (),
                      (name, first_id, tile_width, tile_height, columns, margin, spacing, image, images,
                       offset))
BOOST_DESCRIBE_STRUCT(Tilesets, (), (list))

}  // namespace bough
