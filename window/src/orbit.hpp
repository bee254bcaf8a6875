#pragma once

#include <bough/components/box.hpp>
#include <bough/components/camera.hpp>

namespace bough::detail::window {

/// The window's own camera, which circles a point. Moves are in heights of the picture, with y up.
class Orbit {
public:
    /// A flat scene is seen from the front without perspective, and any other from above one corner.
    void frame(const Box& scene, bool flat, float aspect_ratio);

    void turn(glm::vec2 move);
    void pan(glm::vec2 move);
    void zoom(float steps);

    bool is_flat() const { return flat_; }
    CameraMatrices matrices(float aspect_ratio) const;

private:
    glm::mat3 axes() const;

    Box scene_;
    bool flat_ = false;
    glm::vec3 target_{0};
    glm::vec2 angles_{0};    ///< To the right, and upward.
    float half_height_ = 1;  ///< Of what is seen at the target.
};

}  // namespace bough::detail::window
