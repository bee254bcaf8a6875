// The crowd: characters of 50 bones, a tenth of them animated, and 1% replaced in each frame. Besides the
// members that game_trials.hpp lists, the World has these:
//
//     create_bone(parent or null, pose)   destroy_character(top)   swing_bones()   propagate() sum_matrices()
#pragma once

#include "harness/game_trials.hpp"

namespace bench {

/// On each bone of an animated character.
struct Swing {
    float speed = 1;
};

template <class AnyPose>
void swing(AnyPose& pose, const Swing& swing) {
    pose.translation.x += swing.speed * dt;
}

struct Plan {
    using Types = List<Brain, const Health>;
    static void apply(Brain& brain, const Health& health) { brain.goal_x += health.points * dt; }
};

template <class World>
struct Crowd {
    static constexpr Index bones = 50;

    World world;
    std::vector<typename World::Entity> characters;
    Systems<World, rules::Heal, rules::Age, Plan> play{world};
    std::uint64_t draws = 1ULL << 48;

    explicit Crowd(const Blueprint& blueprint) {
        while (characters.size() < blueprint.size() / bones) characters.push_back(spawn(characters.size()));
    }

    /// A hip with seven limbs of seven bones.
    typename World::Entity spawn(std::size_t number) {
        std::array<typename World::Entity, bones> made;
        for (Index bone = 0; bone < bones; ++bone) {
            const auto* parent = bone == 0 ? nullptr : &made[bone % 7 == 1 ? 0 : bone - 1];
            made[bone] = world.create_bone(parent, pose_of(static_cast<Index>(draws++)));
            if (number % 10 == 0) world.add(made[bone], Swing{});
        }
        world.add(made[0], Health{});
        world.add(made[0], Lifetime{});
        world.add(made[0], Brain{});
        return made[0];
    }

    void frame() {
        for (std::size_t first = 0; first + 100 <= characters.size(); first += 100) {
            const std::size_t number = first + scramble(draws++) % 100;
            world.destroy_character(characters[number]);
            characters[number] = spawn(number);
        }
        world.swing_bones();
        world.propagate();
        play();
    }

    std::uint64_t result() {
        return world.sum_matrices() + world.template sum<Health>() + world.template sum<Lifetime>();
    }
};

}  // namespace bench
