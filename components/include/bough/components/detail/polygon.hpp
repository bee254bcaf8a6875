// Outlines, which are lists of corners in order, either way round.
#pragma once

#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace bough::detail {

/// Give or take the rounding of its numbers. A line is convex.
bool is_convex(std::span<const glm::vec2> outline);

/// Convex outlines that fill the given one and do not overlap. It must not cross itself.
std::vector<std::vector<glm::vec2>> convex_pieces(std::span<const glm::vec2> outline);

}  // namespace bough::detail
