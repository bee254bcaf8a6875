#pragma once

#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>

#include "gpu_primitive.hpp"
#include "images.hpp"
#include "shader.hpp"

namespace bough::detail::window {

struct PlacedLight {
    Light light;
    glm::mat4 world;
};

/// Sets OpenGL's state for a camera and a material, and draws.
class Painter {
public:
    explicit Painter(Images& images) : images_{images} {}

    void look_through(const CameraMatrices& camera);

    /// Up to eight count, beside one that moves with the camera. Files give them in real units, so they are
    /// dimmed until the brightest is as daylight at `middle`.
    void light_with(const std::vector<PlacedLight>& lights, glm::vec3 middle) const;

    /// `is_mirrored` is for vertices that were placed beforehand.
    void draw(const GpuPrimitive& primitive, const Material& material, const glm::mat4& world = glm::mat4{1},
              bool is_mirrored = false);

    std::size_t draw_calls = 0;

private:
    Images& images_;
    Shader shader_;
    glm::mat4 root_to_camera_{1};
};

}  // namespace bough::detail::window
