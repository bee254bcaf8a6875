#pragma once

#include "painter.hpp"
#include "survey.hpp"

namespace bough::detail::window {

/// The node's path, then a line for each component.
std::vector<std::string> describe(Node node);

/// The text over the picture.
class Overlay {
public:
    explicit Overlay(glm::vec2 pixels) : size_{pixels} {}

    void add_caption(const std::string& line);
    void add_footer(const std::string& line);
    void add_details(const std::vector<std::string>& lines);

    /// Leaves out a name that would cover another.
    void add_names(const Survey& survey, const glm::mat4& root_to_clip);

    void paint(Painter& painter) const;

private:
    glm::vec2 size_;
    Sketch sketch_;
};

}  // namespace bough::detail::window
