// Frames that are hard on a storage that sorts entities by their components. The World is that of
// game_trials.hpp.
#pragma once

#include "harness/game_trials.hpp"

namespace bench {

template <int Number>
struct Trait {
    float strength = Number;
};

template <int Number>
struct Boost {
    using Types = List<Health, const Trait<Number>>;
    static void apply(Health& health, const Trait<Number>& trait) { health.points += trait.strength; }
};

/// Each entity has each of twelve traits or not, which makes 4,096 kinds; and each trait has a system.
template <class World, class Numbers = std::make_integer_sequence<int, 12>>
struct ManyKinds;

template <class World, int... Numbers>
struct ManyKinds<World, std::integer_sequence<int, Numbers...>> {
    World world;
    Systems<World, Boost<Numbers>...> play{world};

    explicit ManyKinds(const Blueprint& blueprint) {
        for (Index i = 0; i < blueprint.size(); ++i) {
            const auto entity = world.create(Health{});
            (((scramble(i) >> Numbers) % 2 == 0 ? world.add(entity, Trait<Numbers>{}) : void()), ...);
        }
    }

    void frame() { play(); }
    std::uint64_t result() { return world.template sum<Health>(); }
};

/// The use of a type flips with each frame: half the entities gain it, it is left alone, and they lose it.
template <class World>
struct Flip : Level<World> {
    using Level<World>::Level;

    Systems<World, rules::Burn> burn{this->world};

    void frame() {
        for (int phase = 0; phase < 4; ++phase) {
            for (Index i = 0; phase % 2 == 0 && i < this->entities.size(); ++i) {
                if (in_half(i) && phase == 0) this->world.add(this->entities[i], Burning{});
                if (in_half(i) && phase == 2) this->world.template remove<Burning>(this->entities[i]);
            }
            this->play();
            burn();
        }
    }
};

template <class World>
Enrolment enrol_for_stress(const std::string& contestant) {
    return {contestant, {{"many-kinds", game_trial<ManyKinds<World>>}, {"flip", game_trial<Flip<World>>}}};
}

}  // namespace bench
