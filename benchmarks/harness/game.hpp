// The components, kinds of entity and rules of the game that every contestant plays.
#pragma once

#include "harness/workloads.hpp"

#include <boost/mp11/list.hpp>

namespace bench {

template <class... Ts>
using List = boost::mp11::mp_list<Ts...>;

struct Health {
    float points = 50;
    float regeneration = 1;
};

struct Lifetime {
    float seconds = 1000;
};

struct Sprite {
    float phase = 0;
    float depth = 0;
};

struct Brain {
    float goal_x = 0, goal_z = 0;
};

struct Burning {
    float damage = 3;
};

struct Spark {
    Index number = 0;
    int frames_left = 0;
};

inline std::uint64_t digest(const Health& health) { return digest(health.points); }
inline std::uint64_t digest(const Lifetime& lifetime) { return digest(lifetime.seconds); }
inline std::uint64_t digest(const Sprite& sprite) { return digest(sprite.phase) + 3 * digest(sprite.depth); }

inline Position place_of(std::uint64_t number) {
    const std::uint32_t bits = scramble(number);
    return {static_cast<float>(bits & 1023), 0, static_cast<float>(bits >> 22)};
}

/// Scenery, a bullet, a monster or a tower, as its number falls.
template <class World>
typename World::Entity spawn_entity(World& world, std::uint64_t number) {
    const Position at = place_of(number);
    switch (scramble(number + (1ULL << 46)) % 4) {
        case 0: return world.create(at, Sprite{});
        case 1: return world.create(at, Speed{}, Lifetime{});
        case 2: return world.create(at, Speed{}, Health{}, Brain{at.z, at.x}, Sprite{});
        default: return world.create(at, Health{}, Sprite{});
    }
}

/// What a system does to each entity that has all its `Types`.
namespace rules {

struct Move {
    using Types = List<Position, const Speed>;
    static void apply(Position& position, const Speed& speed) { advance(position, speed, dt); }
};

struct Fall {
    using Types = List<Speed>;
    static void apply(Speed& speed) { speed.y -= 9.81F * dt; }
};

struct Age {
    using Types = List<Lifetime>;
    static void apply(Lifetime& lifetime) { lifetime.seconds -= dt; }
};

struct Heal {
    using Types = List<Health>;
    static void apply(Health& health) { health.points += health.regeneration * dt; }
};

struct Steer {
    using Types = List<Speed, const Brain, const Position>;
    static void apply(Speed& speed, const Brain& brain, const Position& position) {
        speed.x = 1 + (brain.goal_x - position.x) * 0.01F;
        speed.z = 1 + (brain.goal_z - position.z) * 0.01F;
    }
};

struct Animate {
    using Types = List<Sprite, const Position>;
    static void apply(Sprite& sprite, const Position& position) {
        sprite.phase += dt;
        sprite.depth = position.z;
    }
};

struct Burn {
    using Types = List<Health, const Burning>;
    static void apply(Health& health, const Burning& burning) { health.points -= burning.damage * dt; }
};

}  // namespace rules

/// A twentieth of the sparks go out in each frame.
constexpr int spark_frames = 20;

template <class World>
void spawn_spark(World& world, Spark spark) {
    world.create(place_of(spark.number), Speed{}, spark);
}

/// Returns whether it has gone out.
inline bool fade(Spark& spark) { return --spark.frames_left == 0; }

inline Spark successor(const Spark& spark) { return {spark.number + 1, spark_frames}; }

}  // namespace bench
