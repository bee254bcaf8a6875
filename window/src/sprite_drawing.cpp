#include "sprite_drawing.hpp"

#include <bough/framework/text.hpp>

#include <boost/algorithm/string/split.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::window {
namespace {

constexpr float line_spacing = 1.2F;

glm::vec4 linear(glm::vec4 srgb) { return srgb == glm::vec4{1} ? srgb : glm::convertSRGBToLinear(srgb); }

/// Clockwise from the top left. A frame past the image's last counts from the first again.
std::array<glm::vec2, 4> texcoords_of(const Sprite& sprite, glm::vec2 image) {
    const glm::vec2 room = image - sprite.corner;
    const glm::vec2 size =
        glm::mix(room, sprite.frame_size, glm::greaterThan(sprite.frame_size, glm::vec2{0}));
    const glm::dvec2 frames = glm::max(glm::floor(room / size), 1.0F);
    const double frame = glm::mod(static_cast<double>(sprite.frame), frames.x * frames.y);
    constexpr float inset = 0.02F;  // Pixels: enough for no rounding to reach the next frame.
    glm::vec2 from =
        sprite.corner + glm::vec2{glm::mod(frame, frames.x), std::floor(frame / frames.x)} * size + inset;
    glm::vec2 to = from + size - 2 * inset;
    if (sprite.flip_x) std::swap(from.x, to.x);
    if (!sprite.flip_y) std::swap(from.y, to.y);
    return rectangle(from / image, to / image);
}

std::vector<std::string> lines_of(const Text& text) {
    std::vector<std::string> lines;
    boost::algorithm::split(lines, text.text, [](char byte) { return byte == '\n'; });
    for (std::string& line : lines) {
        std::erase(line, '\r');
        std::ranges::replace(line, '\t', ' ');
    }
    return lines;
}

}  // namespace

std::array<glm::vec2, 4> corners_of(const Sprite& sprite) {
    return rectangle(sprite.offset - sprite.size / 2.0F, sprite.offset + sprite.size / 2.0F);
}

void draw_sprite(Sketch& sketch, const Sprite& sprite, Images& images) {
    const Images::Sheet& sheet = images.sheet(sprite.image, std::nullopt);
    sketch.fill(corners_of(sprite), linear(sprite.tint), sheet.texture, texcoords_of(sprite, sheet.size));
}

std::array<glm::vec2, 4> corners_of(const Text& text) {
    const std::vector<std::string> lines = lines_of(text);
    std::size_t longest = 0;
    for (const std::string& line : lines) longest = std::max(longest, count_characters(line));
    const glm::vec2 size = text.size * glm::vec2{0.6F, line_spacing} * glm::vec2{longest, lines.size()};
    const glm::vec2 low = size * glm::vec2{-text.anchor.x, text.anchor.y - 1};
    return rectangle(low, low + size);
}

void draw_text(Sketch& sketch, const Text& text, Lettering& lettering, const glm::mat4& to_clip,
               glm::vec2 picture) {
    const auto pixel_at = [&](glm::vec2 point) {
        const glm::vec4 clip = to_clip * sketch.placement * glm::vec4{point, 0, 1};
        return clip.w > 0 ? (glm::vec2{clip} / clip.w + 1.0F) / 2.0F * picture : glm::vec2{NAN};
    };
    const float font_pixels = glm::distance(pixel_at({0, 0}), pixel_at({0, text.size}));
    if (!std::isfinite(font_pixels) || font_pixels < 1) return;
    const float pixel = text.size / font_pixels;

    const std::vector<std::string> lines = lines_of(text);
    float top = text.anchor.y * line_spacing * text.size * static_cast<float>(lines.size());
    for (const std::string& line : lines) {
        const glm::vec2 origin{0, std::exchange(top, top - line_spacing * text.size)};
        const float reach = 2 * font_pixels * static_cast<float>(line.size() + 1);
        if (glm::distance(pixel_at(origin), glm::clamp(pixel_at(origin), glm::vec2{0}, picture)) > reach)
            continue;

        const Images::Sheet& sheet = lettering.line(line, font_pixels, text.font);
        const glm::vec2 size = sheet.size * pixel;
        glm::vec2 low = origin - glm::vec2{text.anchor.x * size.x, (line_spacing * text.size + size.y) / 2};
        low += (glm::round(pixel_at(low)) - pixel_at(low)) * pixel;
        if (sheet.texture)
            sketch.fill(rectangle(low, low + size), linear(text.colour), sheet.texture,
                        rectangle({0, 1}, {1, 0}));
    }
}

}  // namespace bough::detail::window
