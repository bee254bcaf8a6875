#pragma once

#include "sketch.hpp"

#include <string>

namespace bough::detail::window {

constexpr float line_height = 12;

/// In pixels, at a scale of 1.
float text_width(std::string_view line);

/// One line from its top left, on a dark ground, where y points down. The font has only ASCII, and shows "?"
/// for the rest.
void write_line(Sketch& sketch, glm::vec2 place, std::string_view line, glm::vec4 colour, float scale = 1);

}  // namespace bough::detail::window
