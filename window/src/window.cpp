#include <bough/window/window.hpp>

#include <bough/scenegraph/fixed_step.hpp>

#include "viewer_controls.hpp"

#include <chrono>
#include <thread>

namespace bough {
namespace {

using detail::window::Viewer;

void run_live(Viewer& viewer, float dt, bool has_controls) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds shortest_picture{12};
    FixedStep pace{std::clamp(dt, 0.001F, 1.0F), 0.25};
    detail::window::ViewerControls controls{viewer};
    for (Clock::time_point last = Clock::now(); !viewer.is_finished();) {
        viewer.draw();
        viewer.screen.show_picture();
        std::this_thread::sleep_until(last + shortest_picture);
        for (SDL_Event event; !viewer.is_finished() && SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) viewer.close();
            if (has_controls) controls.handle(event);
            viewer.devices.handle(event);
        }

        const Clock::time_point now = Clock::now();
        const int due = pace.advance(std::chrono::duration<double>{now - std::exchange(last, now)}.count());
        for (int i = 0; i < due && !viewer.paused; ++i) viewer.step();
    }
}

}  // namespace

void show_window(const Viewing& viewing, const Presentation& presentation) {
    Viewer viewer{viewing, presentation};
    if (viewing.screenshot.empty()) return run_live(viewer, viewing.dt, presentation.viewer_controls);
    while (viewing.frames && !viewer.is_finished()) viewer.step();
    viewer.draw();
    viewer.screen.save_picture(viewing.screenshot);
}

}  // namespace bough
