#pragma once

#include "lettering.hpp"
#include "painter.hpp"
#include "survey.hpp"

namespace bough::detail::window {

/// The node's path, then a line for each component.
std::vector<std::string> describe(Node node);

/// The text over the picture.
class Overlay {
public:
    /// `density` is the number of pixels to a point.
    Overlay(glm::vec2 pixels, float density, Lettering& lettering)
        : size_{pixels}, font_size_{12 * density}, lettering_{lettering} {}

    void add_caption(const std::string& line);
    void add_footer(const std::string& line);
    void add_details(const std::vector<std::string>& lines);

    /// Leaves out a name that would cover another.
    void add_names(const Survey& survey, const glm::mat4& root_to_clip);

    void paint(Painter& painter) const;

private:
    /// From its top left, on a dark ground.
    void write(const Images::Sheet& line, glm::vec2 place, glm::vec4 colour);

    glm::vec2 size_;
    float font_size_;
    float border_ = font_size_ * 2 / 3;
    float line_height_ = font_size_ * 1.25F;
    Lettering& lettering_;
    Sketch sketch_;
};

}  // namespace bough::detail::window
