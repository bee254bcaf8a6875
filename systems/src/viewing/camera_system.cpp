#include <bough/systems/camera_system.hpp>

#include <bough/framework/text.hpp>
#include <bough/systems/world_matrix.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>

namespace bough {
namespace {

struct CameraFinder final : Visitor<CameraFinder, const Camera> {
    std::vector<Node> found;

    void apply(const Camera& /*camera*/, Visit& at) { found.push_back(at.node()); }
};

/// The inverse of a world matrix without its scale.
glm::mat4 view_from(const glm::mat4& world) {
    const glm::vec3 backward{world[2]};
    const glm::vec3 up{world[1]};
    const float area = glm::length(glm::cross(up, backward));
    if (area == 0 || !std::isfinite(area))
        throw Error("its world matrix gives it no direction; is a scale 0?");
    return glm::translate(glm::lookAtRH(glm::vec3{0}, -backward, up), -glm::vec3{world[3]});
}

}  // namespace

void CameraSystem::apply(const Camera& /*lens*/, Visit& at) const {
    if (at.node()) at.node().add(camera_matrices(at.node(), aspect_ratio));
}

void CameraSystem::apply(const Mesh& /*mesh*/, Visit& at) const {
    const Node node = at.node();
    if (!node) return;
    if (viewpoint_) {
        node.add<LocalToCamera>(viewpoint_, root_to_camera_ * world_matrix(node));
    } else {
        node.remove<LocalToCamera>();
    }
}

void CameraSystem::run(Node from, const Options& options) {
    const std::vector<Node> choices = camera ? std::vector{camera} : cameras_of(from.scene());
    viewpoint_ = choices.empty() ? Node{} : choices.front();
    if (viewpoint_) root_to_camera_ = camera_matrices(viewpoint_, aspect_ratio).root_to_camera;
    Visitor::run(from, options);
}

CameraMatrices camera_matrices(Node camera, float picture_aspect_ratio) {
    const Camera& lens = *camera.get<const Camera>();
    try {
        return {view_from(world_matrix(camera)), lens.projection_matrix(picture_aspect_ratio)};
    } catch (const Error& error) {
        throw Error("cannot look through the Camera of " + in_quotes(to_string(camera)) + ": " +
                    error.what());
    }
}

std::vector<Node> cameras_of(const Scene& scene) {
    CameraFinder finder;
    traverse(scene.root(), finder);
    return std::move(finder.found);
}

}  // namespace bough
