#pragma once

#include <bough/cli/viewing.hpp>
#include <bough/window/keyboard.hpp>

namespace bough {

/// What a game adds to the window. Each part is optional.
struct Presentation {
    std::function<void(Scene&, const Keyboard&)> on_keys{};  ///< Before each frame.
    std::function<void(Scene&)> decorate{};              ///< Before each picture: adds what is only for show.
    std::function<std::string(const Scene&)> caption{};  ///< Such as the score.
    bool shows_names = false;
};

/// Opens a window on the scene, and returns when it is closed. Throws if there is no display or no
/// OpenGL 3.3.
void show_window(const Viewing& viewing, const Presentation& presentation = {});

}  // namespace bough
