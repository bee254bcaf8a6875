#pragma once

#include <bough/components/geometry.hpp>

#include <glm/mat4x4.hpp>

#include <span>

namespace bough::detail::window {

class Painter;

/// A linear colour from 0xRRGGBB in sRGB.
glm::vec4 ink(std::uint32_t rgb, float alpha = 1);

/// A calm colour that differs from those of the numbers near it.
glm::vec4 ink_for(std::uint32_t number);

/// Unlit lines and flat shapes, each painted over those before it.
class Sketch {
public:
    /// From the space of the points that follow to the world's.
    glm::mat4 placement{1};

    void line(glm::vec3 from, glm::vec3 to, glm::vec4 colour);
    void path(std::span<const glm::vec2> points, bool closed, glm::vec4 colour);
    void box(const Box& box, glm::vec4 colour);

    /// The polygon must be convex. With a texture, there is a coordinate for each corner.
    void fill(std::span<const glm::vec2> corners, glm::vec4 colour,
              const std::shared_ptr<const Texture>& texture = {}, std::span<const glm::vec2> texcoords = {});

    /// Puts the other's shapes over these. What has one texture from end to end takes one draw call.
    void append(Sketch&& other);

    void paint(Painter& painter) const;

private:
    struct Batch {
        Primitive vertices;
        std::shared_ptr<const Texture> texture;
    };

    Primitive& batch(Topology topology, const std::shared_ptr<const Texture>& texture);
    void add(Primitive& to, glm::vec3 point, glm::vec4 colour) const;

    std::vector<Batch> batches_;
};

/// Clockwise from the top left.
std::array<glm::vec2, 4> rectangle(glm::vec2 low, glm::vec2 high);

/// Around the origin: an ellipse if `half_extents` is 0, and a box if `radii` is.
std::vector<glm::vec2> rounded_box(glm::vec2 half_extents, glm::vec2 radii);

std::array<glm::vec3, 8> corners_of(const Box& box);

}  // namespace bough::detail::window
