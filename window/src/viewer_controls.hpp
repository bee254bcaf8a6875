#pragma once

#include "viewer.hpp"

namespace bough::detail::window {

/// Turns SDL's events into what the Viewer does.
class ViewerControls {
public:
    explicit ViewerControls(Viewer& viewer) : viewer_{viewer} {}

    void handle(const SDL_Event& event);

private:
    void press(const SDL_KeyboardEvent& key);
    void drag(const SDL_MouseMotionEvent& motion);

    Viewer& viewer_;
    int dragged_ = 0;  ///< Points since the button went down.
};

}  // namespace bough::detail::window
