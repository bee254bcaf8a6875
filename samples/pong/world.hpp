// Pong's data. The court lies in the XY plane, around the origin.
#pragma once

#include <bough/bough.hpp>

#include <cstdint>
#include <optional>

namespace pong {

using bough::Transform;
using bough::Velocity;

// Metres and seconds.
constexpr float half_width = 8;
constexpr float half_height = 4.5F;
constexpr float paddle_x = 7;
constexpr float paddle_reach = 0.9F;  ///< From its middle to either end.
constexpr float paddle_speed = 5;
constexpr float serve_speed = 7;

BOOST_DEFINE_FIXED_ENUM_CLASS(Side, std::uint8_t, left, right)

/// The direction of that side from the middle.
constexpr float outward(Side side) { return side == Side::left ? -1.0F : 1.0F; }

// Components.
struct Defender {
    Side side = Side::left;
};
struct Lifetime {
    float seconds_left = 0;
};

// Entity classes.
struct Paddle : bough::EntityClass<Transform, Velocity, Defender> {};
struct Ball : bough::EntityClass<Transform, Velocity> {};
struct Spark : bough::EntityClass<Transform, Velocity, Lifetime> {};

// Events.
struct Hit {
    glm::vec3 point;
};
struct Goal {
    Side against;
};

// Resources.
struct Score {
    int left = 0;
    int right = 0;
};

/// What each player presses, from -1 for down to 1 for up. A side without a value plays itself.
struct Controls {
    std::optional<float> left;
    std::optional<float> right;
};

/// All the game's chance. It is in the scene, so a saved game goes on as it would have.
struct Dice {
    std::uint32_t state = 1;

    /// From -1 to 1.
    float roll();
};

BOOST_DESCRIBE_STRUCT(Defender, (), (side))
BOOST_DESCRIBE_STRUCT(Lifetime, (), (seconds_left))
BOOST_DESCRIBE_STRUCT(Score, (), (left, right))
BOOST_DESCRIBE_STRUCT(Controls, (), (left, right))
BOOST_DESCRIBE_STRUCT(Dice, (), (state))

void set_up(bough::Scene& scene, std::uint32_t seed);

/// Puts a new ball in the middle.
void serve(bough::Scene& scene, Side toward);

}  // namespace pong
