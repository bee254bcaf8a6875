#include "overlay.hpp"

#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace bough::detail::window {
namespace {

constexpr std::size_t most_names = 300;

}  // namespace

std::vector<std::string> describe(Node node) {
    std::vector<std::string> lines{printable(to_string(node))};
    for (const AnyRef& component : components_of(node)) {
        lines.push_back("  " + printable(component.type()) + ' ' +
                        value_text(*component.type_info().shape, component.data(), Digits::rounded));
    }
    return lines;
}

void Overlay::write(const Images::Sheet& line, glm::vec2 place, glm::vec4 colour) {
    if (!line.texture) return;
    place = glm::round(place);
    const glm::vec2 padding{std::round(font_size_ / 4), 0};
    sketch_.fill(rectangle(place - padding, place + line.size + padding), ink(0x20242c, 0.75F));
    sketch_.fill(rectangle(place, place + line.size), colour, line.texture, rectangle({0, 0}, {1, 1}));
}

void Overlay::add_caption(const std::string& line) {
    const Images::Sheet& large = lettering_.line(line, 1.75F * font_size_);
    const Images::Sheet& caption = large.size.x < size_.x ? large : lettering_.line(line, font_size_);
    write(caption, {(size_.x - caption.size.x) / 2, border_}, ink(0xffffff));
}

void Overlay::add_footer(const std::string& line) {
    write(lettering_.line(line, font_size_), {border_, size_.y - border_ / 2 - line_height_}, ink(0xa8b0c0));
}

void Overlay::add_details(const std::vector<std::string>& lines) {
    const auto columns =
        static_cast<std::size_t>(std::max((size_.x - 5 * border_) / (0.6F * font_size_), 1.0F));
    glm::vec2 place{border_, border_ + 2 * line_height_};
    for (std::string_view rest : lines) {
        const glm::vec4 colour = ink(rest.data() == lines.front().data() ? 0xffd24a : 0xffffff);
        for (place.x = border_; !rest.empty() && place.y < size_.y; place.x = 4 * border_) {
            const std::string_view part = start_of(rest, columns);
            write(lettering_.line(part, font_size_), place, colour);
            rest.remove_prefix(part.size());
            place.y += line_height_;
        }
    }
}

void Overlay::add_names(const Survey& survey, const glm::mat4& root_to_clip) {
    std::vector<Box> taken;
    for (const Mark& mark : survey.marks()) {
        const glm::vec3 origin = mark.node.has<Mesh>() ? glm::vec3{world_matrix(mark.node)[3]}
                                                       : (mark.box.min + mark.box.max) / 2.0F;
        const Box seen = on_picture({origin, origin}, root_to_clip);
        if (seen.empty() || std::max(std::abs(seen.min.x), std::abs(seen.min.y)) > 1) continue;
        const glm::vec2 place = size_ * glm::vec2{1 + seen.min.x, 1 - seen.min.y} / 2.0F + border_;
        // A guess, so that only the names that are shown need a picture.
        const float width = 0.65F * font_size_ * static_cast<float>(count_characters(mark.node.name()));
        const Box room{{place, 0}, {place + glm::vec2{width, line_height_}, 0}};
        const auto overlaps = [&](const Box& other) {
            return !Box{glm::max(room.min, other.min), glm::min(room.max, other.max)}.empty();
        };
        if (mark.node.name().empty() || std::ranges::any_of(taken, overlaps)) continue;
        write(lettering_.line(printable(mark.node.name()), font_size_), place, ink(0xffffff));
        taken.push_back(room);
        if (taken.size() == most_names) return;
    }
}

void Overlay::paint(Painter& painter) const {
    glViewport(0, 0, static_cast<GLsizei>(size_.x), static_cast<GLsizei>(size_.y));
    glClear(GL_DEPTH_BUFFER_BIT);
    painter.look_through({.projection = glm::ortho(0.0F, size_.x, size_.y, 0.0F)});
    sketch_.paint(painter);
}

}  // namespace bough::detail::window
