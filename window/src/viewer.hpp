#pragma once

#include <bough/window/render_system.hpp>
#include <bough/window/window.hpp>

#include "devices.hpp"
#include "orbit.hpp"
#include "painter.hpp"
#include "screen.hpp"
#include "survey.hpp"

namespace bough::detail::window {

/// A scene on a screen, and all that the user can do to it.
class Viewer {
public:
    Viewer(const Viewing& viewing, const Presentation& presentation);

    Screen screen;
    Orbit orbit;
    Devices devices;
    RenderSystem renderer;
    bool paused = false;
    bool shows_names;

    bool is_finished() const { return is_closed_ || (viewing_.frames && frames_ >= *viewing_.frames); }
    void close() { is_closed_ = true; }

    /// One frame of the systems.
    void step();
    void draw();

    /// Frames the scene, and goes on framing it as it grows, until `take_control`.
    void frame_all();
    void take_control() { follows_ = false; }
    void next_camera();
    void click(glm::vec2 pointer);

private:
    void settle();
    void give_input();
    glm::vec2 picture_size() const;
    /// From the mouse's place to the picture's, which goes from (-1, -1) at the bottom left to (1, 1).
    glm::vec2 in_picture(glm::vec2 pointer) const;
    CameraMatrices camera() const;
    void draw_text();

    const Viewing& viewing_;
    const Presentation& presentation_;
    Images images_;
    Lettering lettering_;
    Painter painter_{images_};
    Node camera_;
    std::uint64_t frames_ = 0;
    bool is_closed_ = false;
    bool is_settled_ = false;
    bool follows_ = true;
    Box framed_;
};

}  // namespace bough::detail::window
