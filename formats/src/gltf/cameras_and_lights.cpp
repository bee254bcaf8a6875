#include "cameras_and_lights.hpp"

#include <bough/scenegraph/scene.hpp>

namespace bough::detail::gltf {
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

void CamerasAndLights::add_to(Node node, json::Value json) {
    const auto add = [&](auto& known, std::string_view list, json::Value reference, auto read,
                         std::span<const std::string> paths) {
        const auto [entry, is_new] = known.try_emplace(tables_[list].index_from(reference));
        if (is_new) {
            entry->second = read(tables_[list][reference]);
            entry->second.gltf = carrier_.carry(list, entry->first, tables_[list][reference], paths);
        }
        node.add(entry->second);
    };
    static const std::vector<std::string> of_camera{"type",
                                                    "perspective/znear",
                                                    "perspective/zfar",
                                                    "perspective/yfov",
                                                    "perspective/aspectRatio",
                                                    "orthographic/znear",
                                                    "orthographic/zfar",
                                                    "orthographic/xmag",
                                                    "orthographic/ymag"};
    static const std::vector<std::string> of_light{
        "type", "color", "intensity", "range", "spot/innerConeAngle", "spot/outerConeAngle"};
    if (const auto camera = json.find("camera")) add(cameras_, "cameras", *camera, read_camera, of_camera);
    if (const auto use = extension_at(json, lights_extension))
        add(lights_, lights_list, use->at("light"), read_light, of_light);
}

}  // namespace bough::detail::gltf
