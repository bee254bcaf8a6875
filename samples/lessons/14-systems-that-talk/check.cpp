// How exercise 14 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

struct Race {
    explicit Race(int finish) {
        scene.add_resource<Finish>(finish);
        add_systems(systems);
        systems.start();
    }

    bough::Node add_spectator() const {
        return scene.root().create_child().add<Position>().node().add<Label>().node();
    }
    bough::Node add_runner(int speed) const { return add_spectator().add<Speed>(speed).node(); }

    bough::Scene scene;
    bough::SystemManager systems{scene};
};

void check_order(Report& report) {
    const int speed = report.pick(4, 1, 50);
    Race race{2 * speed};
    const bough::Node runner = race.add_runner(speed);

    race.systems.update(1.0F);
    report.expect("after one frame, the label is where the runner is", runner.get<const Label>()->x, speed);
    race.systems.update(1.0F);
    report.expect("a runner is stopped in the frame in which it finishes", !runner.has<Speed>(), true);
}

void check_event(Report& report) {
    const int overshoot = report.pick(2, 0, 9);
    Race race{20 - overshoot};
    race.add_runner(10);
    race.add_runner(1);
    bough::EventReader<Finished> reader;
    reader.listen(race.scene);

    for (int frame = 0; frame < 5; ++frame) race.systems.update(1.0F);
    const std::vector<Finished> events = reader.read(race.scene);
    report.expect("one of two runners finishes, so there is 1 event", events.size(), 1U);
    report.expect("the event says by how much it overshot", events.empty() ? -1 : events[0].overshoot,
                  overshoot);
}

void check_changes(Report& report) {
    const int frames = report.pick(4, 3, 20);
    Race race{1000};
    const bough::Node runner = race.add_runner(1);
    const bough::Node spectator = race.add_spectator();

    for (int frame = 0; frame < frames; ++frame) race.systems.update(1.0F);
    report.expect(text("a runner's label is drawn in each of ", frames, " frames"),
                  runner.get<const Label>()->redraws, frames);
    report.expect("a spectator's is drawn only once", spectator.get<const Label>()->redraws, 1);
    spectator.get<Position>()->x = frames;
    race.systems.update(1.0F);
    report.expect("a spectator's label follows once it is moved", spectator.get<const Label>()->x, frames);
}

std::vector<Part> parts() {
    return {{"order", 1, check_order}, {"event", 1, check_event}, {"changes", 1, check_changes}};
}

}  // namespace checking
