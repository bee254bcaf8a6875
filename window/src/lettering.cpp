#include "lettering.hpp"

#include <stb_easy_font.h>

namespace bough::detail::window {
namespace {

constexpr std::size_t longest_line = 400;

std::string as_ascii(std::string_view utf8) {
    std::string ascii;
    for (const unsigned char byte : utf8.substr(0, longest_line)) {
        const bool continues_a_character = (byte & 0xc0) == 0x80;
        if (!continues_a_character) ascii += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
    }
    return ascii;
}

struct FontVertex {
    glm::vec3 position;
    std::uint32_t colour;
};
using Stroke = std::array<FontVertex, 4>;

}  // namespace

float text_width(std::string_view line) {
    return static_cast<float>(stb_easy_font_width(as_ascii(line).data()));
}

void write_line(Sketch& sketch, glm::vec2 place, std::string_view line, glm::vec4 colour, float scale) {
    if (line.empty()) return;
    place = glm::round(place);
    sketch.fill(rectangle(place - scale * glm::vec2{3, 2},
                          place + scale * glm::vec2{text_width(line) + 2, line_height - 2}),
                ink(0x20242c, 0.75F));

    constexpr std::size_t most_strokes_in_a_letter = 16;
    std::string ascii = as_ascii(line);
    std::vector<Stroke> strokes(most_strokes_in_a_letter * ascii.size());
    strokes.resize(stb_easy_font_print(0, 0, ascii.data(), nullptr, strokes.data(),
                                       static_cast<int>(strokes.size() * sizeof(Stroke))));
    for (const Stroke& stroke : strokes)
        sketch.fill(rectangle(place + scale * glm::vec2{stroke[0].position},
                              place + scale * glm::vec2{stroke[2].position}),
                    colour);
}

}  // namespace bough::detail::window
