#include "orbit.hpp"

#include "sketch.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::window {
namespace {

constexpr float field_of_view = 0.6F;
constexpr float margin = 1.15F;
const float half_slope = std::tan(field_of_view / 2);

}  // namespace

void Orbit::frame(const Box& scene, bool flat, float aspect_ratio) {
    const float size = glm::distance(scene.min, scene.max);
    scene_ = std::isfinite(size) ? scene : Box{glm::vec3{0}, glm::vec3{0}};
    if (scene_.min == scene_.max) scene_ = {scene_.min - 1.0F, scene_.max + 1.0F};
    flat_ = flat;
    target_ = (scene_.min + scene_.max) / 2.0F;
    angles_ = flat ? glm::vec2{0} : glm::vec2{0.5F, 0.4F};

    half_height_ = 0;
    for (const glm::vec3 corner : corners_of(scene_)) {
        const glm::vec3 seen = (corner - target_) * axes();
        const float reach = margin * std::max(std::abs(seen.x) / aspect_ratio, std::abs(seen.y));
        half_height_ = std::max(half_height_, reach + (flat ? 0 : seen.z * half_slope));
    }
    half_height_ = std::max(half_height_, 0.01F * glm::distance(scene_.min, scene_.max));
}

void Orbit::turn(glm::vec2 move) {
    angles_ -= 3.0F * move;
    angles_.y = std::clamp(angles_.y, -glm::half_pi<float>(), glm::half_pi<float>());
}

void Orbit::pan(glm::vec2 move) { target_ -= axes() * glm::vec3{2 * half_height_ * move, 0}; }

void Orbit::zoom(float steps) {
    const float size = glm::distance(scene_.min, scene_.max);
    half_height_ = std::clamp(half_height_ * std::pow(0.85F, steps), 1e-5F * size, 1e3F * size);
}

CameraMatrices Orbit::matrices(float aspect_ratio) const {
    const float distance = half_height_ / half_slope;
    const float depth =
        10 * (distance + glm::distance(scene_.min, scene_.max) + glm::distance(target_, scene_.min));
    Camera camera;
    camera.projection = flat_ ? Projection::orthographic : Projection::perspective;
    camera.vertical_fov = field_of_view;
    camera.half_height = half_height_;
    camera.near_plane = flat_ ? -depth : distance / 100;
    if (flat_) camera.far_plane = depth;
    const glm::vec3 eye = target_ + distance * axes()[2];
    return {glm::translate(glm::mat4{glm::transpose(axes())}, -eye), camera.projection_matrix(aspect_ratio)};
}

glm::mat3 Orbit::axes() const { return glm::mat3_cast(glm::quat{glm::vec3{-angles_.y, angles_.x, 0}}); }

}  // namespace bough::detail::window
