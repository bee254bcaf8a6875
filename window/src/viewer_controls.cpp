#include "viewer_controls.hpp"

namespace bough::detail::window {
namespace {

constexpr int most_in_a_click = 4;

}  // namespace

void ViewerControls::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: return press(event.key);
        case SDL_MOUSEBUTTONDOWN: dragged_ = 0; return;
        case SDL_MOUSEMOTION: return drag(event.motion);
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT && dragged_ <= most_in_a_click)
                viewer_.click({event.button.x, event.button.y});
            return;
        case SDL_MOUSEWHEEL:
            viewer_.take_control();
            return viewer_.orbit.zoom(static_cast<float>(event.wheel.y));
        default: return;
    }
}

void ViewerControls::press(const SDL_KeyboardEvent& key) {
    if (key.keysym.sym == SDLK_n) {
        viewer_.paused = true;
        viewer_.step();
    }
    if (key.repeat != 0) return;
    const auto toggle = [](bool& flag) { flag = !flag; };
    switch (key.keysym.sym) {
        case SDLK_ESCAPE: return viewer_.close();
        case SDLK_p: return toggle(viewer_.paused);
        case SDLK_b: return toggle(viewer_.renderer.shows_bounds);
        case SDLK_x: return toggle(viewer_.renderer.shows_axes);
        case SDLK_l: return toggle(viewer_.shows_names);
        case SDLK_c: return viewer_.next_camera();
        case SDLK_f: return viewer_.frame_all();
        default: return;
    }
}

void ViewerControls::drag(const SDL_MouseMotionEvent& motion) {
    if (motion.state == 0) return;
    dragged_ += std::abs(motion.xrel) + std::abs(motion.yrel);
    if (dragged_ <= most_in_a_click) return;
    viewer_.take_control();
    const glm::vec2 move = glm::vec2{motion.xrel, -motion.yrel} * viewer_.screen.density() /
                           static_cast<float>(viewer_.screen.size().y);
    const bool turns =
        motion.state == SDL_BUTTON_LMASK && !viewer_.orbit.is_flat() && (SDL_GetModState() & KMOD_SHIFT) == 0;
    turns ? viewer_.orbit.turn(move) : viewer_.orbit.pan(move);
}

}  // namespace bough::detail::window
