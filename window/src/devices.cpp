#include "devices.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace bough::detail::window {
namespace {

void note_button(Keyboard& buttons, const char* name, bool is_down) {
    if (name == nullptr) return;
    if (is_down && buttons.held.insert(name).second) buttons.pressed.insert(name);
    if (!is_down && buttons.held.erase(name) > 0) buttons.released.insert(name);
}

const char* mouse_button_name(std::size_t button) {
    constexpr std::array<const char*, 6> names{nullptr, "Left", "Middle", "Right", "Back", "Forward"};
    return button < names.size() ? names.at(button) : nullptr;
}

float axis_of(SDL_GameController* gamepad, SDL_GameControllerAxis axis) {
    return static_cast<float>(SDL_GameControllerGetAxis(gamepad, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

/// A stick at rest is never quite in the middle.
glm::vec2 stick_of(SDL_GameController* gamepad, SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
    constexpr float dead_zone = 0.2F;
    const glm::vec2 stick{axis_of(gamepad, x), 0 - axis_of(gamepad, y)};
    const float length = glm::length(stick);
    return length > dead_zone ? stick / length * std::min((length - dead_zone) / (1 - dead_zone), 1.0F)
                              : glm::vec2{0};
}

}  // namespace

Devices::~Devices() {
    gamepad_.reset();
    if (watches_gamepads_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Devices::watch_gamepads() {
    if (!watches_gamepads_) watches_gamepads_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return note_button(input_.keys, SDL_GetScancodeName(event.key.keysym.scancode),
                               event.type == SDL_KEYDOWN);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_ = {event.button.x, event.button.y};
            return note_button(input_.mouse.buttons, mouse_button_name(event.button.button),
                               event.type == SDL_MOUSEBUTTONDOWN);
        case SDL_MOUSEMOTION: pointer_ = {event.motion.x, event.motion.y}; return;
        case SDL_MOUSEWHEEL: input_.mouse.wheel += static_cast<float>(event.wheel.y); return;
        case SDL_CONTROLLERDEVICEADDED:
        case SDL_CONTROLLERDEVICEREMOVED: return find_gamepad();
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return note_button(input_.gamepad.buttons,
                               SDL_GameControllerGetStringForButton(
                                   static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                               event.type == SDL_CONTROLLERBUTTONDOWN);
        default: return;
    }
}

void Devices::find_gamepad() {
    if (gamepad_ && SDL_GameControllerGetAttached(gamepad_.get()) == SDL_TRUE) return;
    gamepad_.reset();
    input_.gamepad.buttons.released.merge(std::exchange(input_.gamepad.buttons.held, {}));
    for (int index = 0; index < SDL_NumJoysticks() && !gamepad_; ++index)
        gamepad_.reset(SDL_GameControllerOpen(index));
}

Input Devices::take() {
    Input taken = input_;
    for (Keyboard* buttons : {&input_.keys, &input_.mouse.buttons, &input_.gamepad.buttons}) {
        buttons->pressed.clear();
        buttons->released.clear();
    }
    input_.mouse.wheel = 0;

    if (SDL_GameController* pad = gamepad_.get()) {
        taken.gamepad.connected = true;
        taken.gamepad.left_stick = stick_of(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        taken.gamepad.right_stick = stick_of(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
        taken.gamepad.left_trigger = axis_of(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
        taken.gamepad.right_trigger = axis_of(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    }
    return taken;
}

}  // namespace bough::detail::window
