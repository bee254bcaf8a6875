// The functions and classes of bough::window.
#include <bough/scenegraph/scene.hpp>
#include <bough/window/keyboard.hpp>
#include <bough/window/render_system.hpp>
#include <bough/window/window.hpp>

#include "expect.hpp"
#include "layout.hpp"

namespace released {

using namespace bough;

/// These need a display, so they are compiled and linked but not run.
void draw(const Viewing& viewing, Visit& at) {
    show_window(viewing);
    show_window(viewing, Presentation{.shows_names = true});
    RenderSystem renderer;
    renderer.apply(Light{}, at);
    RenderSystem{viewing.folder}.run(viewing.from, {});
    RenderSystem{viewing.folder, viewing.loading}.run(viewing.from, {});
}

static_assert(std::derived_from<RenderSystem, System>);
static_assert(has_types<CameraMatrices, bool, bool, Node>(&RenderSystem::camera, &RenderSystem::shows_axes,
                                                          &RenderSystem::shows_bounds,
                                                          &RenderSystem::selected));

}  // namespace released

int main() {
    using namespace released;
    const Keyboard keyboard{.held = {"W"}};
    expect(keyboard.is_down("W") && keyboard.axis("W", "S") == -1);
    expect(begins_with<std::set<std::string>, std::set<std::string>>(&Keyboard::held, &Keyboard::pressed));
    expect(begins_with<std::function<void(Scene&, const Keyboard&)>, std::function<void(Scene&)>,
                       std::function<std::string(const Scene&)>, bool>(
        &Presentation::on_keys, &Presentation::decorate, &Presentation::caption, &Presentation::shows_names));
}
