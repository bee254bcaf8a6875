// What exercise 15 is given. Leave this file as it is.
#pragma once

#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/system_manager.hpp>
#include <bough/scenegraph/typed_events.hpp>

// [components]
struct Position {
    int x = 0;  // Along the road.
};
struct Speed {
    int x = 0;  // For each frame.
};
struct Health {
    int points = 0;
};
struct HealthBar {
    int shown = 0;
    int redraws = 0;
};
struct Bounty {
    int coins = 0;
};
struct Tower {
    int range = 0;
    int damage = 0;
};
struct Frozen {};

struct Town {  // A resource: the scene has one.
    int gate = 0;
    int lives = 0;
    int coins = 0;
};

struct Killed {  // An event.
    int bounty = 0;
};
// [components]

/// Adds the systems that play by the rules on this lesson's page.
void add_systems(bough::SystemManager& systems);
