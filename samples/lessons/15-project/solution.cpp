// Solution 15: a system for each rule. Only Shoot writes Health, and only to its target.
#include "given.hpp"

#include <cstdlib>

struct March : bough::EntitySystem<March, Position, const Speed, bough::Without<Frozen>> {
    void process_entity(Position& position, const Speed& speed) { position.x += speed.x; }
};

struct Shoot : bough::EntitySystem<Shoot, const Position, const Tower> {
    void process_entity(const Position& place, const Tower& tower, bough::Visit& at) {
        bough::Node target;
        int furthest = 0;
        at.node().scene().each<const Position, bough::With<Health>>(
            [&](bough::Node node, const Position& other) {
                const bool in_range = node != at.node() && std::abs(other.x - place.x) <= tower.range;
                if (!in_range || (target && other.x <= furthest)) return;
                target = node;
                furthest = other.x;
            });
        if (target) target.get<Health>()->points -= tower.damage;
    }
};

struct Die : bough::EntitySystem<Die, const Health, bough::Optional<const Bounty>> {
    void process_entity(const Health& health, const Bounty* bounty, bough::Visit& at) {
        if (health.points > 0) return;
        bough::publish(at.node().scene(), Killed{bounty != nullptr ? bounty->coins : 0});
        at.node().destroy();
    }
};

struct Pay : bough::FrameSystem<Pay> {
    bough::EventReader<Killed> kills;

    void on_update(bough::Scene& scene, float /*dt*/) override {
        for (const Killed& killed : kills.read(scene)) scene.resource<Town>()->coins += killed.bounty;
    }
};

struct Invade : bough::EntitySystem<Invade, const Position, bough::With<Health>> {
    void process_entity(const Position& position, bough::Visit& at) {
        const bough::Scene& scene = at.node().scene();
        if (position.x < scene.resource<const Town>()->gate) return;
        --scene.resource<Town>()->lives;
        at.node().destroy();
    }
};

struct DrawBars : bough::EntitySystem<DrawBars, bough::Changed<const Health>, HealthBar> {
    void process_entity(const Health& health, HealthBar& bar) {
        bar.shown = health.points;
        ++bar.redraws;
    }
};

void add_systems(bough::SystemManager& systems) {
    systems.add<March>();
    systems.add<Shoot>({.after = {"March"}});
    systems.add<Die>({.after = {"Shoot"}});
    systems.add<Pay>({.after = {"Die"}});
    systems.add<Invade>({.after = {"Die"}});
    systems.add<DrawBars>({.after = {"Shoot"}});
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
