// flecs on the frames of games, through its ordinary API: entities and cached queries.
#include "affine_math.hpp"
#include "harness/crowd.hpp"
#include "harness/stress_trials.hpp"

#include <flecs.h>

namespace bench {
namespace {

struct Game {
    using Entity = flecs::entity;

    flecs::world world;

    template <class Rule, class Types = typename Rule::Types>
    struct System;

    template <class Rule, class... Ts>
    struct System<Rule, List<Ts...>> {
        flecs::query<Ts...> query;
        explicit System(Game& game) : query{game.world.query_builder<Ts...>().cached().build()} {}
        void operator()() const {
            query.each([](Ts&... components) { Rule::apply(components...); });
        }
    };

    struct SparkSystem {
        Game& game;
        flecs::query<Spark> query = game.world.query_builder<Spark>().cached().build();
        void operator()() const {
            game.world.defer_begin();
            query.each([this](flecs::entity current, Spark& spark) {
                if (!fade(spark)) return;
                current.destruct();
                spawn_spark(game, successor(spark));
            });
            game.world.defer_end();
        }
    };

    /// `insert` goes to the final table at once, where a `set` for each component would go through several.
    template <class... Ts>
    flecs::entity create(Ts... components) {
        return world.entity().insert([&](Ts&... places) { ((places = components), ...); });
    }

    void destroy(flecs::entity gone) { gone.destruct(); }

    template <class T>
    void add(flecs::entity to, T component) {
        to.set(component);
    }

    template <class T>
    void remove(flecs::entity from) {
        from.remove<T>();
    }

    template <class T>
    const T& get(flecs::entity of) const {
        return of.get<T>();
    }

    template <class T>
    std::uint64_t sum() const {
        std::uint64_t total = 0;
        world.each([&](const T& component) { total += digest(component); });
        return total;
    }
};

/// With the Parent storage, grouped by depth. A bone is placed when it is made, and again only if it is
/// animated.
struct CrowdGame : Game {
    using Bones = flecs::query<const Pose, AffineMatrix, const flecs::Parent>;

    flecs::query<Pose, const Swing> swinging = world.query_builder<Pose, const Swing>().cached().build();
    flecs::query<const Pose, AffineMatrix> animated_tops =
        world.query_builder<const Pose, AffineMatrix>().with<Swing>().with<Brain>().cached().build();
    Bones animated_bones = world.query_builder<const Pose, AffineMatrix, const flecs::Parent>()
                               .with<Swing>()
                               .group_by(flecs::ParentDepth)
                               .query_flags(EcsQueryGroupByOrdered)
                               .build();

    flecs::entity create_bone(const flecs::entity* parent, const bough::Transform& pose) {
        const flecs::entity bone = parent != nullptr ? world.entity(flecs::Parent{*parent}) : world.entity();
        const AffineMatrix above = parent != nullptr ? parent->get<AffineMatrix>() : AffineMatrix{};
        return bone.insert([&](Pose& own, AffineMatrix& matrix) {
            own = Pose{pose};
            matrix = bough::detail::child_world(above, own);
        });
    }

    void destroy_character(flecs::entity top) { top.destruct(); }
    void swing_bones() const {
        swinging.each([](Pose& pose, const Swing& by) { swing(pose, by); });
    }

    void propagate() {
        animated_tops.each(
            [](const Pose& pose, AffineMatrix& matrix) { matrix = bough::detail::child_world({}, pose); });
        const flecs::entity_t affine = world.id<AffineMatrix>();
        animated_bones.each([&](const Pose& pose, AffineMatrix& matrix, const flecs::Parent& parent) {
            matrix = bough::detail::child_world(
                *static_cast<const AffineMatrix*>(ecs_get_id(world, parent.value, affine)), pose);
        });
    }

    std::uint64_t sum_matrices() const { return sum<AffineMatrix>(); }
};

const Enrolment games = enrol_for_games<Game>("flecs");
const Enrolment games_in_order = enrol_for_games_in_order<Game>("flecs");
const Enrolment stress = enrol_for_stress<Game>("flecs");
const Enrolment crowd{"flecs", {{"crowd", game_trial<Crowd<CrowdGame>>}}};

}  // namespace
}  // namespace bench
