// All that a 2D game needs but the window. These names are not in <bough/bough.hpp>, since many programs have
// a Sprite or an Input of their own.
#pragma once

#include <bough/bough.hpp>

#include <bough/components/input.hpp>
#include <bough/components/on_screen.hpp>
#include <bough/components/text.hpp>
#include <bough/formats/input_recording.hpp>
#include <bough/systems/camera_follow_system.hpp>
#include <bough/systems/physics/contacts.hpp>
#include <bough/systems/physics/physics.hpp>
#include <bough/systems/sprite_animation_system.hpp>
