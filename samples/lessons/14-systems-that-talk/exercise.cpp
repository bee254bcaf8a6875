// Exercise 14: a race, with one fault in each way that systems talk. Run is in given.hpp.
#include "given.hpp"

// Stops a runner that has reached the finish, and tells whoever wants to know.
struct Judge : bough::EntitySystem<Judge, const Position, bough::With<Speed>> {
    void process_entity(const Position& position, bough::Visit& at) {
        const int finish = at.node().scene().resource<const Finish>()->x;
        if (position.x < finish) return;
        at.node().remove<Speed>();
        // TODO: publish a Finished event.
    }
};

// TODO: this redraws every label in every frame. Redraw only where the Position has changed.
struct DrawLabels : bough::EntitySystem<DrawLabels, const Position, Label> {
    void process_entity(const Position& position, Label& label) {
        label.x = position.x;
        ++label.redraws;
    }
};

// TODO: the labels and the judge are a frame late. Keep these lines where they are, and use `after`.
void add_systems(bough::SystemManager& systems) {
    systems.add<DrawLabels>();
    systems.add<Judge>();
    systems.add<Run>();
}
