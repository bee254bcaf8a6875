#include "painter.hpp"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::window {
namespace {

constexpr std::size_t most_lights = 8;

/// As in surface.frag.
struct Lamp {
    glm::vec4 place;
    glm::vec3 colour;
    glm::vec3 axis{0};
    glm::vec2 cone{-3, -2};
    float range = 1e15F;
};

Lamp lamp_of(const Light& light, const glm::mat4& to_camera, float exposure) {
    Lamp lamp{to_camera[3], exposure * light.intensity * light.colour,
              -glm::normalize(glm::vec3{to_camera[2]})};
    if (light.kind == LightKind::directional) {
        lamp.place = {-lamp.axis, 0};
        return lamp;
    }
    lamp.range = std::min(lamp.range, light.range);
    if (light.kind == LightKind::spot)
        lamp.cone = {std::cos(light.outer_angle), std::cos(light.inner_angle) + 1e-4F};
    return lamp;
}

float brightness_at(glm::vec3 point, const PlacedLight& placed) {
    if (placed.light.kind == LightKind::directional) return placed.light.intensity;
    const glm::vec3 way = point - glm::vec3{placed.world[3]};
    return placed.light.intensity / std::max(glm::dot(way, way), 1.0F);
}

void enable(GLenum feature, bool on) { on ? glEnable(feature) : glDisable(feature); }

}  // namespace

void Painter::look_through(const CameraMatrices& camera) {
    root_to_camera_ = camera.root_to_camera;
    shader_.use();
    shader_.set("projection", camera.projection);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glPointSize(3);
}

void Painter::light_with(const std::vector<PlacedLight>& lights, glm::vec3 middle) const {
    float brightest = 1;
    for (const PlacedLight& placed : lights) brightest = std::max(brightest, brightness_at(middle, placed));

    const glm::vec3 over_the_shoulder = glm::normalize(glm::vec3{-0.35F, 0.5F, 0.8F});
    std::vector<Lamp> lamps{{{over_the_shoulder, 0}, glm::vec3{lights.empty() ? 0.8F : 0.15F}}};
    for (std::size_t i = 0; i < std::min(lights.size(), most_lights); ++i)
        lamps.push_back(lamp_of(lights[i].light, root_to_camera_ * lights[i].world, 0.7F / brightest));

    shader_.set("lamp_count", static_cast<int>(lamps.size()));
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        const std::string name = "lamps[" + std::to_string(i) + "].";
        shader_.set(name + "place", lamps[i].place);
        shader_.set(name + "colour", lamps[i].colour);
        shader_.set(name + "axis", lamps[i].axis);
        shader_.set(name + "cone", lamps[i].cone);
        shader_.set(name + "range", lamps[i].range);
    }
}

void Painter::draw(const GpuPrimitive& primitive, const Material& material, const glm::mat4& world,
                   bool is_mirrored) {
    const glm::mat4 to_camera = root_to_camera_ * world;
    const float volume = glm::determinant(glm::mat3{to_camera});
    const bool has_normals = primitive.has_normals() && volume != 0;
    shader_.set("local_to_camera", to_camera);
    shader_.set("normal_matrix", has_normals ? glm::inverseTranspose(glm::mat3{to_camera}) : glm::mat3{1});
    shader_.set("has_normals", has_normals);

    const bool blends = material.alpha_mode == AlphaMode::blend;
    shader_.set("base_colour", material.base_colour);
    shader_.set("emissive", material.emissive);
    shader_.set("texture_matrix", material.texture_matrix);
    shader_.set("has_image", images_.bind(material.texture));
    shader_.set("is_lit", !material.unlit && (primitive.is_surface() || has_normals));
    shader_.set("blends", blends);
    shader_.set("alpha_cutoff", material.alpha_mode == AlphaMode::mask ? material.alpha_cutoff : 0.0F);

    glFrontFace((volume < 0) != is_mirrored ? GL_CW : GL_CCW);  // A mirror image winds the other way.
    enable(GL_CULL_FACE, !material.double_sided);
    enable(GL_BLEND, blends);
    glDepthMask(blends ? GL_FALSE : GL_TRUE);
    primitive.draw();
    ++draw_calls;
    glDepthMask(GL_TRUE);
}

}  // namespace bough::detail::window
