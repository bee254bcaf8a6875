// The frames of game.hpp, which read the same for every contestant. Each supplies a World of entities without
// a hierarchy, with these members:
//
//     Entity      create(components...)   destroy(entity)   add(entity, component)   remove<T>(entity)
//     get<T>(entity)      sum<T>()        System<Rule>, made from the world and run by ()
//     SparkSystem, the same: it destroys each spark that fades, and spawns its successor
#pragma once

#include "harness/game.hpp"
#include "harness/trial.hpp"

#include <memory>
#include <tuple>

namespace bench {

template <class World, class... Rules>
class Systems {
public:
    explicit Systems(World& world) : systems_{typename World::template System<Rules>{world}...} {}

    void operator()() {
        std::apply([](auto&... system) { (system(), ...); }, systems_);
    }

private:
    std::tuple<typename World::template System<Rules>...> systems_;
};

/// Four kinds of entity in random order, and six systems of one to three components.
template <class World>
struct Level {
    World world;
    std::vector<typename World::Entity> entities;
    Systems<World, rules::Steer, rules::Fall, rules::Move, rules::Age, rules::Heal, rules::Animate> play{
        world};
    std::uint64_t draws = 1ULL << 47;

    explicit Level(const Blueprint& blueprint) {
        entities.reserve(blueprint.size());
        for (Index i = 0; i < blueprint.size(); ++i) entities.push_back(spawn_entity(world, i));
    }

    /// One entity from each hundred, at random, and the hundreds in no order.
    template <class Use>
    void pick_some(const Use& use) {
        constexpr std::size_t prime = 7919;
        const std::size_t hundreds = entities.size() / 100;
        for (std::size_t i = 0; i < hundreds; ++i)
            use(entities[i * prime % hundreds * 100 + scramble(draws++) % 100]);
    }

    std::uint64_t result() {
        return world.template sum<Position>() + world.template sum<Health>() +
               world.template sum<Lifetime>() + world.template sum<Sprite>();
    }
};

template <class Game>
Trial game_trial(const Blueprint& blueprint) {
    const auto game = std::make_shared<Game>(blueprint);
    return {[game] { game->frame(); }, [game] { return game->result(); }};
}

template <class World>
struct Mixed : Level<World> {
    using Level<World>::Level;

    void frame() { this->play(); }
};

/// 1% of the entities burn for one frame.
template <class World>
struct Status : Level<World> {
    using Level<World>::Level;

    Systems<World, rules::Burn> burn{this->world};
    std::vector<typename World::Entity> burning;

    void frame() {
        burning.clear();
        this->pick_some([&](auto entity) { this->world.add(burning.emplace_back(entity), Burning{}); });
        this->play();
        burn();
        for (const auto entity : burning) this->world.template remove<Burning>(entity);
    }
};

/// 1% of the entities are destroyed, and others made.
template <class World>
struct Turnover : Level<World> {
    using Level<World>::Level;

    void frame() {
        this->pick_some([&](auto& entity) {
            this->world.destroy(entity);
            entity = spawn_entity(this->world, this->draws);
        });
        this->play();
    }
};

/// As many reads through stored handles as there are entities, in a level that has been played.
template <class World>
struct Lookup : Level<World> {
    std::vector<typename World::Entity> asked;
    std::uint64_t total = 0;

    explicit Lookup(const Blueprint& blueprint) : Level<World>{blueprint} {
        for (int i = 0; i < 10; ++i) this->play();
        for (const Index i : random_nodes(blueprint)) asked.push_back(this->entities[i]);
    }

    void frame() {
        std::int64_t sum = 0;
        for (const auto entity : asked) sum += static_cast<int>(this->world.template get<Position>(entity).x);
        total = static_cast<std::uint64_t>(sum);
    }

    std::uint64_t result() const { return total; }
};

template <class World>
struct Particles {
    World world;
    Systems<World, rules::Fall, rules::Move> play{world};
    typename World::SparkSystem replace{world};

    explicit Particles(const Blueprint& blueprint) {
        for (Index i = 0; i < blueprint.size(); ++i)
            spawn_spark(world, {i, 1 + static_cast<int>(scramble(i) % spark_frames)});
    }

    void frame() {
        play();
        replace();
    }

    std::uint64_t result() { return world.template sum<Position>(); }
};

/// Makes the level, plays a frame, and drops it.
template <class World>
Trial level_trial(const Blueprint& blueprint) {
    return {[&blueprint] { Level<World>{blueprint}.play(); },
            [&blueprint] {
                Level<World> level{blueprint};
                level.play();
                return level.result();
            }};
}

template <class World>
Enrolment enrol_for_games(const std::string& contestant) {
    return {contestant,
            {{"mixed", game_trial<Mixed<World>>},
             {"status", game_trial<Status<World>>},
             {"turnover", game_trial<Turnover<World>>},
             {"particles", game_trial<Particles<World>>},
             {"lookup", game_trial<Lookup<World>>},
             {"build", level_trial<World>}}};
}

/// The same frames where bough's systems are not `independent`, and so keep to the order of the tree.
template <class World>
Enrolment enrol_for_games_in_order(const std::string& contestant) {
    return {
        contestant,
        {{"mixed-in-order", game_trial<Mixed<World>>}, {"turnover-in-order", game_trial<Turnover<World>>}}};
}

}  // namespace bench
