// The tiles that a map is made of. Sizes are in pixels, with y down, as in Tiled.
#pragma once

#include <bough/components/custom_properties.hpp>

#include <boost/describe/enum.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace bough {

/// A tile's number in the map, with Tiled's four flags in the top bits. 0 is no tile.
struct TileId {
    static constexpr std::uint32_t flipped_horizontally = 1U << 31;
    static constexpr std::uint32_t flipped_vertically = 1U << 30;
    static constexpr std::uint32_t flipped_diagonally =
        1U << 29;  ///< Comes first. On a hexagonal map, a turn of 60 degrees.
    static constexpr std::uint32_t turned_120_degrees = 1U << 28;

    static constexpr std::uint32_t without_flags(std::uint32_t id) { return id & (turned_120_degrees - 1); }
};

enum class ObjectShape : std::uint8_t { rectangle, ellipse, point, polygon, polyline, tile, text, capsule };

/// One of a tile's collision shapes.
struct TileShape {
    ObjectShape shape = ObjectShape::rectangle;
    glm::vec2 middle{0};  ///< From the tile's top left.
    glm::vec2 size{0};
    float rotation = 0;               ///< Radians, clockwise about its middle.
    std::vector<glm::vec2> points{};  ///< From its middle, before it is turned.
    std::string name{};
    std::string type{};
    std::vector<CustomProperty> properties{};
};

struct TileAnimationFrame {
    std::uint32_t index = 0;  ///< Of the tile that is shown, in the same tileset.
    std::uint32_t milliseconds = 0;
};

/// What a tileset says of one tile.
struct TileInfo {
    std::uint32_t index = 0;
    std::string type{};
    std::vector<CustomProperty> properties{};
    std::vector<TileShape> shapes{};
    std::vector<TileAnimationFrame> frames{};

    // The part that it takes of an image of its own. A size of 0 means all.
    glm::vec2 corner{0};
    glm::vec2 size{0};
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
    std::vector<TileInfo> tiles{};    ///< Those of which there is something to say, by rising index.
    std::vector<CustomProperty> properties{};
    std::optional<glm::vec3> colour_key{};  ///< The image's pixels of this sRGB colour are clear.
    bool fits_grid = false;                 ///< Its tiles are scaled to the map's cells.
    bool keeps_aspect = false;              ///< A tile that is scaled is not stretched.
};

struct Tilesets {
    std::vector<Tileset> list{};

    /// Null for no tile.
    const Tileset* set_of(std::uint32_t id) const;
    /// Null if its tileset says nothing of it.
    const TileInfo* info_of(std::uint32_t id) const;
    /// The tile that an animated one shows at that time, with the same flags; for any other, `id`.
    std::uint32_t shown_at(std::uint32_t id, double seconds) const;
};

BOOST_DESCRIBE_ENUM(ObjectShape, rectangle, ellipse, point, polygon, polyline, tile, text, capsule)
BOOST_DESCRIBE_STRUCT(TileShape, (), (shape, middle, size, rotation, points, name, type, properties))
BOOST_DESCRIBE_STRUCT(TileAnimationFrame, (), (index, milliseconds))
BOOST_DESCRIBE_STRUCT(TileInfo, (), (index, type, properties, shapes, frames, corner, size))
BOOST_DESCRIBE_STRUCT(TileImage, (), (index, image))
BOOST_DESCRIBE_STRUCT(Tileset, (),
                      (name, first_id, tile_width, tile_height, columns, margin, spacing, image, images,
                       offset, tiles, properties, colour_key, fits_grid, keeps_aspect))
BOOST_DESCRIBE_STRUCT(Tilesets, (), (list))

}  // namespace bough
