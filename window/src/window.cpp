#include <bough/window/window.hpp>

#include <bough/scenegraph/fixed_step.hpp>

#include "viewer.hpp"

#include <chrono>
#include <thread>

namespace bough {
namespace {

using detail::window::Viewer;

/// Turns SDL's events into what the Viewer does.
class Input {
public:
    explicit Input(Viewer& viewer) : viewer_{viewer} {}

    bool wants_to_quit = false;

    void handle(const SDL_Event& event) {
        switch (event.type) {
            case SDL_QUIT: wants_to_quit = true; return;
            case SDL_KEYDOWN: return press(event.key);
            case SDL_KEYUP:
                viewer_.keyboard.held.erase(SDL_GetScancodeName(event.key.keysym.scancode));
                return;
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

private:
    static constexpr int most_in_a_click = 4;

    void press(const SDL_KeyboardEvent& key) {
        if (key.keysym.sym == SDLK_n) {
            viewer_.paused = true;
            viewer_.step();
        }
        if (key.repeat != 0) return;
        viewer_.keyboard.held.insert(SDL_GetScancodeName(key.keysym.scancode));
        viewer_.keyboard.pressed.insert(SDL_GetScancodeName(key.keysym.scancode));
        const auto toggle = [](bool& flag) { flag = !flag; };
        switch (key.keysym.sym) {
            case SDLK_ESCAPE: wants_to_quit = true; return;
            case SDLK_p: return toggle(viewer_.paused);
            case SDLK_b: return toggle(viewer_.renderer.shows_bounds);
            case SDLK_x: return toggle(viewer_.renderer.shows_axes);
            case SDLK_l: return toggle(viewer_.shows_names);
            case SDLK_c: return viewer_.next_camera();
            case SDLK_f: return viewer_.frame_all();
            default: return;
        }
    }

    void drag(const SDL_MouseMotionEvent& motion) {
        if (motion.state == 0) return;
        dragged_ += std::abs(motion.xrel) + std::abs(motion.yrel);
        if (dragged_ <= most_in_a_click) return;
        viewer_.take_control();
        const glm::vec2 move =
            glm::vec2{motion.xrel, -motion.yrel} / static_cast<float>(viewer_.screen.size().y);
        const bool turns = motion.state == SDL_BUTTON_LMASK && !viewer_.orbit.is_flat() &&
                           (SDL_GetModState() & KMOD_SHIFT) == 0;
        turns ? viewer_.orbit.turn(move) : viewer_.orbit.pan(move);
    }

    Viewer& viewer_;
    int dragged_ = 0;  ///< Pixels since the button went down.
};

void run_live(Viewer& viewer, float dt) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds shortest_picture{12};
    FixedStep pace{std::clamp(dt, 0.001F, 1.0F), 0.25};
    Input input{viewer};
    for (Clock::time_point last = Clock::now(); !input.wants_to_quit && !viewer.is_finished();) {
        viewer.draw();
        viewer.screen.show_picture();
        std::this_thread::sleep_until(last + shortest_picture);
        for (SDL_Event event; !input.wants_to_quit && SDL_PollEvent(&event) != 0;) input.handle(event);

        const Clock::time_point now = Clock::now();
        const int due = pace.advance(std::chrono::duration<double>{now - std::exchange(last, now)}.count());
        for (int i = 0; i < due && !viewer.paused; ++i) viewer.step();
    }
}

}  // namespace

void show_window(const Viewing& viewing, const Presentation& presentation) {
    Viewer viewer{viewing, presentation};
    if (viewing.screenshot.empty()) return run_live(viewer, viewing.dt);
    while (viewing.frames && !viewer.is_finished()) viewer.step();
    viewer.draw();
    viewer.screen.save_picture(viewing.screenshot);
}

}  // namespace bough
