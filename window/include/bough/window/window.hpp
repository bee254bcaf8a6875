#pragma once

#include <bough/cli/viewing.hpp>
#include <bough/window/keyboard.hpp>
#include <bough/window/render_system.hpp>

namespace bough {

/// What a game adds to the window. Each part is optional.
struct Presentation {
    std::function<void(Scene&, const Keyboard&)> on_keys{};  ///< Before each frame.
    std::function<void(Scene&)> decorate{};              ///< Before each picture: adds what is only for show.
    std::function<std::string(const Scene&)> caption{};  ///< Such as the score.
    bool shows_names = false;

    /// The viewer's own keys, dragging, and click to inspect. Without them, the window keeps the scene's
    /// resource Input up to date, and looks through the scene's first Camera unless it is given another.
    bool viewer_controls = true;
    bool shows_guides = true;  ///< Axes, colliders, and the objects of a map that are no tiles.
    std::function<bool(const Scene&)> is_over{};  ///< After each frame. If it is, the window closes.

    /// Makes each picture in place of `traverse(from, renderer)`, in the current OpenGL context. The window's
    /// renderer has the camera, and you may use it too.
    std::function<void(Node from, RenderSystem& renderer)> draw{};
};

/// Opens a window on the scene, and returns when it is closed. Throws if there is no display or no
/// OpenGL 3.3.
void show_window(const Viewing& viewing, const Presentation& presentation = {});

}  // namespace bough
