#include "camera_and_light_writer.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace bough::detail::gltf {

std::optional<WrittenComponent> add_camera(const Camera& camera, PartWriter& parts) {
    const bool is_perspective = camera.projection == Projection::perspective;
    const float half_width = camera.half_height * (camera.aspect_ratio != 0 ? camera.aspect_ratio : 1);
    const bool has_lens = is_perspective
                              ? camera.vertical_fov > 0 && camera.aspect_ratio >= 0 && camera.near_plane > 0
                              : camera.near_plane >= 0 && std::isfinite(camera.far_plane);
    if (!has_lens || !(camera.far_plane > camera.near_plane) ||
        !all_finite(std::array{camera.vertical_fov, camera.aspect_ratio, half_width}))
        return std::nullopt;

    SavedValue json = parts.restore(camera.gltf.get());
    const std::string type = is_perspective ? "perspective" : "orthographic";
    json["type"] = type;
    json.erase(is_perspective ? "orthographic" : "perspective");
    make_at(json, type + "/znear") = camera.near_plane;
    SavedValue& lens = json.at(type);
    if (std::isfinite(camera.far_plane)) lens["zfar"] = camera.far_plane;
    bool is_exact = false;
    if (is_perspective) {
        lens["yfov"] = camera.vertical_fov;
        if (camera.aspect_ratio != 0) lens["aspectRatio"] = camera.aspect_ratio;
        is_exact = camera.half_height == Camera{}.half_height;
    } else {
        lens["xmag"] = half_width;
        lens["ymag"] = camera.half_height;
        is_exact = camera.vertical_fov == Camera{}.vertical_fov &&
                   half_width / camera.half_height == camera.aspect_ratio;
    }
    return WrittenComponent{parts.add("cameras", std::move(json), camera.gltf.get()), is_exact};
}

std::optional<WrittenComponent> add_light(const Light& light, PartWriter& parts) {
    const bool is_spot = light.kind == LightKind::spot;
    const bool has_cone = light.inner_angle >= 0 && light.inner_angle <= light.outer_angle &&
                          light.outer_angle > 0 && light.outer_angle < 1.5708F;
    const glm::vec3 colour = light.colour;
    const float brightest = std::max({colour.r, colour.g, colour.b, 1.0F});  // A colour goes up to 1.
    if (!all_finite(std::array{colour.r, colour.g, colour.b, light.intensity * brightest}) ||
        std::min({colour.r, colour.g, colour.b, light.intensity}) < 0 || !(light.range > 0) ||
        (is_spot && !has_cone))
        return std::nullopt;

    SavedValue json = parts.restore(light.gltf.get());
    json["type"] = is_spot ? "spot" : light.kind == LightKind::point ? "point" : "directional";
    json["color"] = lanes_of(colour / brightest);
    json["intensity"] = light.intensity * brightest;
    if (std::isfinite(light.range)) json["range"] = light.range;
    if (is_spot) {
        make_at(json, "spot/innerConeAngle") =
            light.inner_angle < light.outer_angle ? light.inner_angle : light.outer_angle * 0.9999F;
        make_at(json, "spot/outerConeAngle") = light.outer_angle;
    } else {
        json.erase("spot");
    }
    const bool is_cone_exact =
        is_spot ? light.inner_angle < light.outer_angle
                : light.inner_angle == Light{}.inner_angle && light.outer_angle == Light{}.outer_angle;
    return WrittenComponent{parts.add(lights_list, std::move(json), light.gltf.get()),
                            brightest == 1 && is_cone_exact};
}

}  // namespace bough::detail::gltf
