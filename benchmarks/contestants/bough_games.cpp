// bough on the frames of games, through its ordinary API and with no hints.
#include <bough/bough.hpp>

#include "harness/crowd.hpp"
#include "harness/stress_trials.hpp"

namespace bench {
namespace {

using bough::Node;

template <class Rule, bool Independent, class Types = typename Rule::Types>
struct RuleSystem;

template <class Rule, bool Independent, class... Ts>
struct RuleSystem<Rule, Independent, List<Ts...>>
    : bough::EntitySystem<RuleSystem<Rule, Independent>, Ts...> {
    static constexpr bool independent = Independent;
    void process_entity(Ts&... components) const { Rule::apply(components...); }
};

template <bool Independent>
struct Game {
    using Entity = Node;

    bough::Scene scene;
    Node root = scene.root();

    template <class Rule>
    struct System {
        Game& game;
        RuleSystem<Rule, Independent> system{};
        void operator()() { bough::traverse(game.root, system); }
    };

    struct SparkSystem {
        Game& game;
        void operator()() const {
            game.scene.template each<Spark>([this](Node node, Spark& spark) {
                if (!fade(spark)) return;
                node.destroy();
                spawn_spark(game, successor(spark));
            });
        }
    };

    template <class... Ts>
    Node create(Ts... components) {
        const Node node = root.create_child();
        (node.add(components), ...);
        return node;
    }

    void destroy(Node node) { node.destroy(); }

    template <class T>
    void add(Node node, T component) {
        node.add(component);
    }

    template <class T>
    void remove(Node node) {
        node.remove<T>();
    }

    template <class T>
    const T& get(Node node) const {
        return *node.get<const T>();
    }

    template <class T>
    std::uint64_t sum() const {
        std::uint64_t total = 0;
        scene.each<const T>([&](const T& component) { total += digest(component); });
        return total;
    }
};

struct CrowdGame : Game<true> {
    bough::TransformSystem transforms;

    Node create_bone(const Node* parent, const bough::Transform& pose) {
        const Node bone = (parent != nullptr ? *parent : root).create_child();
        bone.add(pose);
        bone.add<bough::WorldTransform>();
        return bone;
    }

    void destroy_character(Node top) { top.destroy(); }
    void swing_bones() const {
        scene.each<bough::Transform, const Swing>(
            [](bough::Transform& pose, const Swing& by) { swing(pose, by); });
    }
    void propagate() { bough::traverse(root, transforms); }

    std::uint64_t sum_matrices() const {
        std::uint64_t total = 0;
        scene.each<const bough::WorldTransform>([&](const auto& world) { total += digest(world.affine()); });
        return total;
    }
};

const Enrolment games = enrol_for_games<Game<true>>("bough");
const Enrolment games_in_order = enrol_for_games_in_order<Game<false>>("bough");
const Enrolment stress = enrol_for_stress<Game<true>>("bough");
const Enrolment crowd{"bough", {{"crowd", game_trial<Crowd<CrowdGame>>}}};

}  // namespace
}  // namespace bench
