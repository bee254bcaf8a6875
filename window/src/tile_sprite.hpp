#pragma once

#include "images.hpp"
#include "map_layout.hpp"
#include "sketch.hpp"

namespace bough::detail::window {

/// One tile's part of an image.
struct TileSprite {
    std::shared_ptr<const Texture> texture;  ///< Null if there is no image for it.
    std::array<glm::vec2, 4> texcoords{};    ///< Clockwise from the top left, and flipped as its ID says.
    glm::vec2 size{0};                       ///< These two are in the map's units.
    glm::vec2 offset{0};
    float turn = 0;  ///< Radians, clockwise.

    /// `room` is the size of its object, if it has one.
    TileSprite(std::uint32_t id, const MapLayout& layout, Images& images, std::optional<glm::vec2> room = {});

    /// With its bottom left at `corner`.
    void draw(Sketch& sketch, glm::vec2 corner, glm::vec4 tint) const;
};

}  // namespace bough::detail::window
