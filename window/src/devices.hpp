#pragma once

#include <bough/components/input.hpp>

#include <SDL.h>

#include <memory>

namespace bough::detail::window {

/// Gathers SDL's events for the keyboard, the mouse and the first gamepad.
class Devices {
public:
    Devices() = default;
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// Looking for them takes a while, so a window that has no use for them does not.
    void watch_gamepads();

    void handle(const SDL_Event& event);

    /// In points from the window's top left.
    glm::vec2 pointer() const { return pointer_; }

    /// The state now, with what has happened since the last call. The mouse's place is left out.
    Input take();

private:
    void find_gamepad();

    Input input_;
    glm::vec2 pointer_{0};
    bool watches_gamepads_ = false;
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> gamepad_{nullptr,
                                                                                SDL_GameControllerClose};
};

}  // namespace bough::detail::window
