// Sprites and text, in the space of a Sketch's placement.
#pragma once

#include <bough/components/sprite.hpp>
#include <bough/components/text.hpp>

#include "lettering.hpp"
#include "sketch.hpp"

namespace bough::detail::window {

std::array<glm::vec2, 4> corners_of(const Sprite& sprite);
void draw_sprite(Sketch& sketch, const Sprite& sprite, Images& images);

/// A guess, which needs no font.
std::array<glm::vec2, 4> corners_of(const Text& text);
/// It is drawn pixel for pixel, by the matrix from the world to a picture of that size.
void draw_text(Sketch& sketch, const Text& text, Lettering& lettering, const glm::mat4& to_clip,
               glm::vec2 picture);

}  // namespace bough::detail::window
