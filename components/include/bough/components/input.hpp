// What the player does, as plain data. A window writes it before each frame, and a replay does the same.
#pragma once

#include <bough/components/keyboard.hpp>

#include <glm/vec2.hpp>

namespace bough {

struct Mouse {
    Keyboard buttons{};      ///< "Left", "Middle", "Right", "Back" and "Forward".
    glm::vec2 in_world{0};   ///< The point of the world's XY plane that it is over.
    glm::vec2 on_screen{0};  ///< From (0, 0) at the picture's top left to (1, 1).
    float wheel = 0;         ///< Steps away from the player, since the last frame.

    bool operator==(const Mouse&) const = default;
};

struct Gamepad {
    bool connected = false;
    Keyboard buttons{};       ///< By SDL's names for an Xbox pad: "a", "start", "dpleft", "leftshoulder".
    glm::vec2 left_stick{0};  ///< From -1 to 1, with y up; and exactly 0 near the middle.
    glm::vec2 right_stick{0};
    float left_trigger = 0;  ///< From 0 to 1.
    float right_trigger = 0;

    bool operator==(const Gamepad&) const = default;
};

/// A resource.
struct Input {
    Keyboard keys{};
    Mouse mouse{};
    Gamepad gamepad{};

    bool operator==(const Input&) const = default;
};

BOOST_DESCRIBE_STRUCT(Mouse, (), (buttons, in_world, on_screen, wheel))
BOOST_DESCRIBE_STRUCT(Gamepad, (), (connected, buttons, left_stick, right_stick, left_trigger, right_trigger))
BOOST_DESCRIBE_STRUCT(Input, (), (keys, mouse, gamepad))

}  // namespace bough
