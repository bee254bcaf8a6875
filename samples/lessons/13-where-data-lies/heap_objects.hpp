#pragma once

#include "components.hpp"

#include <memory>
#include <vector>

// [heap]
struct Object {
    virtual ~Object() = default;
    virtual void move() {}

    Position position;
    Rest rest;
    bool burning = false;
};

struct MovingObject : Object {
    void move() override { position.x += speed.x; }

    Speed speed;
};
// [heap]

class HeapObjects {
public:
    explicit HeapObjects(std::size_t count) : objects_(count) {}

    void add_still(Entity entity) { objects_[entity] = std::make_unique<Object>(); }
    void add_moving(Entity entity, Speed speed) {
        auto object = std::make_unique<MovingObject>();
        object->speed = speed;
        objects_[entity] = std::move(object);
    }

    void move_all() {
        for (const auto& object : objects_) object->move();
    }

    void set_burning(Entity entity, bool burning) { objects_[entity]->burning = burning; }
    Position position(Entity entity) { return objects_[entity]->position; }

private:
    std::vector<std::unique_ptr<Object>> objects_;
};
