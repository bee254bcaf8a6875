#pragma once

#include <bough/bough.hpp>
#include <bough/systems/physics/physics.hpp>

#include <gtest/gtest.h>

namespace support {

/// Remembers whom its node has met.
struct Diary : bough::CollisionListener {
    std::vector<bough::Collision> entries;
    void on_collision(const bough::Collision& collision) override { entries.push_back(collision); }
};

class Arena : public testing::Test {
protected:
    bough::Node thing(glm::vec2 place, const bough::Collider& collider = bough::Collider::box({0.5F, 0.5F})) {
        const bough::Node node = scene.root().create_child();
        node.add<bough::Transform>(glm::vec3{place, 0});
        node.add(collider);
        node.add<Diary>();
        return node;
    }

    bough::Node wall(glm::vec2 place, glm::vec2 half = {0.5F, 0.5F}) {
        return thing(place, bough::Collider::box(half)).add<bough::Wall>().node();
    }

    bough::Node mover(glm::vec2 place, glm::vec2 speed,
                      const bough::Collider& collider = bough::Collider::box({0.5F, 0.5F})) {
        return thing(place, collider).add<bough::Velocity>(glm::vec3{speed, 0}).node();
    }

    /// A map with a layer of walls where the picture has `#`. Returns the layer.
    bough::Node map(const std::vector<std::string>& rows) {
        const bough::Node top = scene.root().create_child("map");
        top.add(bough::TileMap{.width = static_cast<int>(rows[0].size()),
                               .height = static_cast<int>(rows.size())});
        bough::TileChunk chunk{.width = static_cast<int>(rows[0].size())};
        for (const std::string& row : rows) {
            for (const char letter : row) chunk.ids.push_back(letter == '#' ? 1 : 0);
        }
        return top.create_child("walls").add(bough::TileLayer{{chunk}}).node().add<bough::Wall>().node();
    }

    void run(bough::System&& engine, int steps, float dt) const {
        for (int step = 0; step < steps; ++step) bough::traverse(scene.root(), engine, {.dt = dt});
    }

    static glm::vec2 place(bough::Node node) { return bough::world_matrix(node)[3]; }
    static glm::vec2 speed(bough::Node node) { return node.get<const bough::Velocity>()->linear; }
    static const std::vector<bough::Collision>& met(bough::Node node) {
        return node.get<const Diary>()->entries;
    }

    bough::Scene scene;
};

}  // namespace support

#define EXPECT_PLACE(node, wanted_x, wanted_y)                                  \
    EXPECT_LT(glm::distance(place(node), glm::vec2(wanted_x, wanted_y)), 1e-4F) \
        << place(node).x << ", " << place(node).y
