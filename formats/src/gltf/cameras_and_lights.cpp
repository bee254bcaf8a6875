#include "cameras_and_lights.hpp"

#include <bough/components/camera.hpp>
#include <bough/components/light.hpp>
#include <bough/scenegraph/scene.hpp>

namespace bough::detail::gltf {
namespace {

constexpr std::string_view lights_extension = "KHR_lights_punctual";

Camera read_camera(json::Value json) {
    Camera camera;
    camera.projection = word_from<Projection>(json.at("type"), {"perspective", "orthographic"});
    const json::Value lens = json.at(json.at("type").string());
    camera.near_plane = lens.at("znear").f32();
    camera.far_plane = number_at(lens, "zfar", camera.far_plane);
    if (camera.projection == Projection::perspective) {
        camera.vertical_fov = lens.at("yfov").f32();
        camera.aspect_ratio = number_at(lens, "aspectRatio", 0);
    } else {
        camera.half_height = lens.at("ymag").f32();
        if (camera.half_height != 0) camera.aspect_ratio = lens.at("xmag").f32() / camera.half_height;
    }
    return camera;
}

Light read_light(json::Value json) {
    Light light;
    light.kind = word_from<LightKind>(json.at("type"), {"directional", "point", "spot"});
    light.colour = vector_at(json, "color", light.colour);
    light.intensity = number_at(json, "intensity", light.intensity);
    light.range = number_at(json, "range", light.range);
    if (const auto spot = json.find("spot")) {
        light.inner_angle = number_at(*spot, "innerConeAngle", light.inner_angle);
        light.outer_angle = number_at(*spot, "outerConeAngle", light.outer_angle);
    }
    return light;
}

}  // namespace

CamerasAndLights::CamerasAndLights(json::Value file)
    : cameras_{file, "cameras"}, lights_{extension_at(file, lights_extension).value_or(file), "lights"} {}

void CamerasAndLights::add_to(Node node, json::Value json) const {
    if (const auto camera = json.find("camera")) node.add(read_camera(cameras_[*camera]));
    if (const auto use = extension_at(json, lights_extension))
        node.add(read_light(lights_[use->at("light")]));
}

}  // namespace bough::detail::gltf
