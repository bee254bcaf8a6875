// EnTT on the frames of games, through its ordinary API: a registry and views.
#include "affine_math.hpp"
#include "harness/crowd.hpp"
#include "harness/stress_trials.hpp"

#include <entt/entity/registry.hpp>

namespace bench {
namespace {

using entt::entity;

struct Game {
    using Entity = entity;

    entt::registry registry;

    template <class Rule>
    struct System {
        Game& game;
        void operator()() const {
            [this]<class... Ts>(List<Ts...>) {
                game.registry.view<Ts...>().each([](Ts&... components) { Rule::apply(components...); });
            }(typename Rule::Types{});
        }
    };

    /// A view allows its current entity to be destroyed, and does not visit those that are made meanwhile.
    struct SparkSystem {
        Game& game;
        void operator()() const {
            game.registry.view<Spark>().each([this](entity current, Spark& spark) {
                if (!fade(spark)) return;
                const Spark next = successor(spark);
                game.destroy(current);
                spawn_spark(game, next);
            });
        }
    };

    template <class... Ts>
    entity create(Ts... components) {
        const entity made = registry.create();
        (registry.emplace<Ts>(made, components), ...);
        return made;
    }

    void destroy(entity gone) { registry.destroy(gone); }

    template <class T>
    void add(entity to, T component) {
        registry.emplace<T>(to, component);
    }

    template <class T>
    void remove(entity from) {
        registry.erase<T>(from);
    }

    template <class T>
    const T& get(entity of) const {
        return registry.get<T>(of);
    }

    template <class T>
    std::uint64_t sum() const {
        std::uint64_t total = 0;
        registry.view<T>().each([&](const T& component) { total += digest(component); });
        return total;
    }
};

/// The hierarchy is a component of links. Only the characters that are new or animated are propagated.
struct CrowdGame : Game {
    struct Family {
        entity first_child = entt::null, next_sibling = entt::null;
    };
    struct NewCharacter {};

    entt::storage_for_t<Family>& families = registry.storage<Family>();
    entt::storage_for_t<Pose>& poses = registry.storage<Pose>();
    entt::storage_for_t<AffineMatrix>& worlds = registry.storage<AffineMatrix>();

    entity create_bone(const entity* parent, const bough::Transform& pose) {
        const entity bone = create(Family{}, Pose{pose}, AffineMatrix{});
        if (parent == nullptr) {
            registry.emplace<NewCharacter>(bone);
        } else {
            families.get(bone).next_sibling = std::exchange(families.get(*parent).first_child, bone);
        }
        return bone;
    }

    void destroy_character(entity top) {
        for (entity child = families.get(top).first_child; child != entt::null;)
            destroy_character(std::exchange(child, families.get(child).next_sibling));
        destroy(top);
    }

    void swing_bones() {
        registry.view<Pose, const Swing>().each([](Pose& pose, const Swing& by) { swing(pose, by); });
    }

    void place(entity bone, const AffineMatrix& parent) {
        const AffineMatrix& world = worlds.get(bone) = bough::detail::child_world(parent, poses.get(bone));
        for (entity child = families.get(bone).first_child; child != entt::null;
             child = families.get(child).next_sibling)
            place(child, world);
    }

    void propagate() {
        for (const entity top : registry.view<Brain, Swing>()) place(top, {});
        for (const entity top : registry.view<NewCharacter>(entt::exclude<Swing>)) place(top, {});
        registry.clear<NewCharacter>();
    }

    std::uint64_t sum_matrices() const { return sum<AffineMatrix>(); }
};

const Enrolment games = enrol_for_games<Game>("EnTT");
const Enrolment games_in_order = enrol_for_games_in_order<Game>("EnTT");
const Enrolment stress = enrol_for_stress<Game>("EnTT");
const Enrolment crowd{"EnTT", {{"crowd", game_trial<Crowd<CrowdGame>>}}};

}  // namespace
}  // namespace bench
