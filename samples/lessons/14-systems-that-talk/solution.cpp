// Solution 14: an event for what has happened, Changed for what is now different, and a stated order.
#include "given.hpp"

struct Judge : bough::EntitySystem<Judge, const Position, bough::With<Speed>> {
    void process_entity(const Position& position, bough::Visit& at) {
        const int finish = at.node().scene().resource<const Finish>()->x;
        if (position.x < finish) return;
        at.node().remove<Speed>();
        bough::publish(at.node().scene(), Finished{position.x - finish});
    }
};

struct DrawLabels : bough::EntitySystem<DrawLabels, bough::Changed<const Position>, Label> {
    void process_entity(const Position& position, Label& label) {
        label.x = position.x;
        ++label.redraws;
    }
};

void add_systems(bough::SystemManager& systems) {
    systems.add<DrawLabels>({.after = {"Run"}});
    systems.add<Judge>({.after = {"Run"}});
    systems.add<Run>();
}

static_assert(checking::is_the_answer(__FILE__), "Including the solution does not solve the exercise.");
