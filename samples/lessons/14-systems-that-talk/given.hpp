// What exercise 14 is given. Leave this file as it is.
#pragma once

#include <bough/scenegraph/entity_system.hpp>
#include <bough/scenegraph/frame_system.hpp>
#include <bough/scenegraph/system_manager.hpp>
#include <bough/scenegraph/typed_events.hpp>

struct Position {
    int x = 0;
};

struct Speed {
    int x = 0;
};

struct Label {
    int x = 0;  ///< Where it was last drawn.
    int redraws = 0;
};

/// A resource: the scene has one.
struct Finish {
    int x = 0;
};

/// An event.
struct Finished {
    int overshoot = 0;  ///< How far past the finish the runner was.
};

struct Run : bough::EntitySystem<Run, Position, const Speed> {
    void process_entity(Position& position, const Speed& speed) { position.x += speed.x; }
};
