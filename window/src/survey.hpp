#pragma once

#include "sketch_system.hpp"

namespace bough::detail::window {

/// Where things are at one moment: for framing them, naming them and clicking on them. Bounds must be up to
/// date.
class Survey {
public:
    /// With a camera, a map's layers are where its parallax puts them.
    Survey(Node from, Images& images, const std::optional<CameraMatrices>& camera = {});

    /// Around all that shows; and around bare nodes only if nothing else does, or they are near.
    Box extent() const { return extent_; }
    bool is_flat() const { return flat_; }

    /// One for each node that shows, meshes too.
    const std::vector<Mark>& marks() const { return marks_; }

    /// The mesh at a point of the picture, else the smallest other thing within `slack` of it. May be false.
    Node node_at(glm::vec2 point, glm::vec2 slack, const glm::mat4& root_to_clip) const;

private:
    Node from_;
    std::vector<Mark> marks_;
    Box extent_;
    bool flat_ = false;
};

/// From (-1, -1) at the picture's bottom left to (1, 1). Empty if the box is not all in front of the camera.
Box on_picture(const Box& box, const glm::mat4& root_to_clip);

}  // namespace bough::detail::window
