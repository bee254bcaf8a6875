#include "viewer.hpp"

#include <bough/formats/detail/reporting.hpp>
#include <bough/framework/text.hpp>
#include <bough/systems/bounds_system.hpp>
#include <bough/systems/camera_system.hpp>

#include "overlay.hpp"
#include "view_of_map.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace bough::detail::window {
namespace {

constexpr const char* controls =
    "drag, wheel: look   click: inspect   P: pause   N: step   B: bounds   X: axes   L: names   C: camera   "
    "F: frame   Esc: quit";

/// For a second reader of the same images.
LoadOptions without_warnings(LoadOptions loading) {
    loading.on_warning = [](const std::string& /*message*/) {};
    return loading;
}

std::string title_of(const Viewing& viewing, const Presentation& presentation) {
    return (presentation.viewer_controls ? "bough: " : "") + printable(viewing.title);
}

}  // namespace

Viewer::Viewer(const Viewing& viewing, const Presentation& presentation)
    : screen{title_of(viewing, presentation), {viewing.width, viewing.height}, !viewing.screenshot.empty()},
      renderer{viewing.folder, viewing.loading},
      shows_names{presentation.shows_names},
      viewing_{viewing},
      presentation_{presentation},
      images_{viewing.folder, without_warnings(viewing.loading)},
      lettering_{images_, viewing.folder, viewing.loading},
      camera_{viewing.camera} {
    renderer.shows_guides = presentation.shows_guides;
    if (camera_) camera_matrices(camera_);  // Throws now if it cannot be looked through.
    if (presentation.decorate) presentation.decorate(viewing.from.scene());
}

void Viewer::step() {
    if (is_finished()) return;
    give_input();
    if (viewing_.step) viewing_.step();
    if (!viewing_.from) throw Error("the node that was being shown has been destroyed");
    ++frames_;
    renderer.time += viewing_.dt;
    is_settled_ = false;
    if (presentation_.is_over && presentation_.is_over(viewing_.from.scene())) close();
}

void Viewer::give_input() {
    Scene& scene = viewing_.from.scene();
    Input input = devices.take();
    if (!presentation_.viewer_controls || scene.root().has<Input>()) {
        if (viewing_.screenshot.empty()) devices.watch_gamepads();
        // By the camera of the last picture, which is what the player has aimed at.
        const glm::vec2 point = in_picture(devices.pointer());
        input.mouse.in_world = on_plane(point, renderer.camera, glm::mat4{1});
        input.mouse.on_screen = glm::vec2{1 + point.x, 1 - point.y} / 2.0F;
        scene.add_resource<Input>(input);
    }
    if (presentation_.on_keys) presentation_.on_keys(scene, input.keys);
}

void Viewer::draw() {
    settle();
    if (!camera_ && !presentation_.viewer_controls) {
        const std::vector<Node> cameras = cameras_of(viewing_.from.scene());
        if (!cameras.empty()) camera_ = cameras.front();
    }
    const bool uses_orbit = presentation_.viewer_controls || !camera_;
    if (uses_orbit && follows_ && (framed_.empty() || !orbit.is_flat())) {
        const Survey survey{viewing_.from, images_};
        framed_.include(survey.extent());
        orbit.frame(framed_, survey.is_flat(), screen.aspect_ratio());
    }
    screen.set_title(title_of(viewing_, presentation_) + (paused ? " (paused)" : ""));
    screen.begin_picture();
    const glm::ivec2 size = picture_size();
    glViewport((screen.size().x - size.x) / 2, (screen.size().y - size.y) / 2, size.x, size.y);
    renderer.camera = camera();
    if (presentation_.draw) {
        presentation_.draw(viewing_.from, renderer);
    } else {
        traverse(viewing_.from, renderer);
    }
    draw_text();
}

void Viewer::frame_all() {
    camera_ = {};
    framed_ = {};
    follows_ = true;
}

void Viewer::next_camera() {
    const std::vector<Node> cameras = cameras_of(viewing_.from.scene());
    auto next = camera_ ? std::ranges::find(cameras, camera_) : cameras.begin();
    if (camera_ && next != cameras.end()) ++next;
    for (camera_ = {}; !camera_ && next != cameras.end(); ++next) {
        try {
            camera_matrices(*next);
            camera_ = *next;
        } catch (const Error& error) {
            warn(viewing_.loading, error.what());
        }
    }
}

void Viewer::click(glm::vec2 pointer) {
    settle();
    const glm::vec2 slack = 12 * screen.density() / picture_size();
    renderer.selected =
        Survey{viewing_.from, images_, camera()}.node_at(in_picture(pointer), slack, camera().root_to_clip());
    if (renderer.selected && viewing_.output != nullptr)
        *viewing_.output << join(describe(renderer.selected), "\n") << '\n' << std::flush;
}

void Viewer::settle() {
    if (std::exchange(is_settled_, true)) return;
    if (presentation_.decorate) presentation_.decorate(viewing_.from.scene());
    traverse(viewing_.from, BoundsSystem{});
}

glm::vec2 Viewer::picture_size() const {
    const glm::vec2 room = screen.size();
    if (!camera_ || !camera_.has<Camera>()) return room;
    const float shape = std::abs(camera_.get<const Camera>()->aspect_ratio);
    return shape > 0 ? glm::min(room, glm::vec2{room.y * shape, room.x / shape}) : room;
}

glm::vec2 Viewer::in_picture(glm::vec2 pointer) const {
    return (2 * screen.density() * pointer - glm::vec2{screen.size()}) / picture_size() * glm::vec2{1, -1};
}

CameraMatrices Viewer::camera() const {
    const bool has_own = camera_ && camera_.has<Camera>();
    return has_own ? camera_matrices(camera_, screen.aspect_ratio()) : orbit.matrices(screen.aspect_ratio());
}

void Viewer::draw_text() {
    Overlay overlay{screen.size(), screen.density(), lettering_};
    if (shows_names) {
        const glm::mat4 to_screen =
            glm::scale(glm::mat4{1}, glm::vec3{picture_size() / glm::vec2{screen.size()}, 1});
        overlay.add_names({viewing_.from, images_, renderer.camera},
                          to_screen * renderer.camera.root_to_clip());
    }
    if (presentation_.caption) overlay.add_caption(presentation_.caption(viewing_.from.scene()));
    if (renderer.selected) overlay.add_details(describe(renderer.selected));
    if (viewing_.screenshot.empty() && presentation_.viewer_controls)
        overlay.add_footer(controls + (paused ? "   [paused at frame " + std::to_string(frames_) + ']' : ""));
    overlay.paint(painter_);
    lettering_.forget_unused();
    images_.forget_unused();
}

}  // namespace bough::detail::window
