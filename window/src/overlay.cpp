#include "overlay.hpp"

#include <bough/framework/reflection/value_text.hpp>
#include <bough/framework/text.hpp>
#include <bough/scenegraph/any_ref.hpp>
#include <bough/systems/world_matrix.hpp>

#include "lettering.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace bough::detail::window {
namespace {

constexpr float border = 8;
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

void Overlay::add_caption(const std::string& line) {
    const float scale = 2 * text_width(line) < size_.x ? 2 : 1;
    write_line(sketch_, {(size_.x - scale * text_width(line)) / 2, border}, line, ink(0xffffff), scale);
}

void Overlay::add_footer(const std::string& line) {
    write_line(sketch_, {border, size_.y - border - line_height / 2}, line, ink(0xa8b0c0));
}

void Overlay::add_details(const std::vector<std::string>& lines) {
    glm::vec2 place{border, border + 2 * line_height};
    for (std::string_view rest : lines) {
        const glm::vec4 colour = ink(rest.data() == lines.front().data() ? 0xffd24a : 0xffffff);
        for (place.x = border; !rest.empty() && place.y < size_.y; place.x = 4 * border) {
            std::size_t length = std::min<std::size_t>(rest.size(), 300);
            while (length > 1 && place.x + text_width(rest.substr(0, length)) > size_.x - border) --length;
            write_line(sketch_, place, rest.substr(0, length), colour);
            rest.remove_prefix(length);
            place.y += line_height;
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
        const glm::vec2 place = size_ * glm::vec2{1 + seen.min.x, 1 - seen.min.y} / 2.0F + border;
        const Box room{{place, 0}, {place + glm::vec2{text_width(mark.node.name()), line_height}, 0}};
        const auto overlaps = [&](const Box& other) {
            return !Box{glm::max(room.min, other.min), glm::min(room.max, other.max)}.empty();
        };
        if (mark.node.name().empty() || std::ranges::any_of(taken, overlaps)) continue;
        write_line(sketch_, place, mark.node.name(), ink(0xffffff));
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
