#include <bough/components/camera.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <numbers>

namespace bough {

glm::mat4 Camera::projection_matrix(float picture_aspect_ratio) const {
    const float aspect = aspect_ratio != 0 ? aspect_ratio : picture_aspect_ratio;
    const auto require = [](bool holds, const char* rule) {
        if (!holds) throw Error(rule);
    };
    require(std::isfinite(aspect) && aspect != 0, "the aspect ratio must be a finite number, and not 0");
    require(std::isfinite(near_plane) && near_plane < far_plane,
            "the far plane must lie beyond the near plane");

    if (projection == Projection::orthographic) {
        require(std::isfinite(half_height) && half_height != 0,
                "the height must be a finite number, and not 0");
        require(std::isfinite(far_plane), "an orthographic camera needs a finite far plane");
        const float half_width = half_height * aspect;
        return glm::orthoRH_NO(-half_width, half_width, -half_height, half_height, near_plane, far_plane);
    }
    require(vertical_fov > 0 && vertical_fov < std::numbers::pi_v<float>,
            "the field of view must be between 0 and pi radians");
    require(near_plane > 0, "the near plane must lie in front of the camera");
    if (std::isfinite(far_plane)) return glm::perspectiveRH_NO(vertical_fov, aspect, near_plane, far_plane);

    // glm's own function for this has a different name and depth range from one version to the next.
    glm::mat4 endless = glm::perspectiveRH_NO(vertical_fov, aspect, 1.0F, 2.0F);
    endless[2][2] = -1;
    endless[3][2] = -2 * near_plane;
    return endless;
}

}  // namespace bough
