// How exercise 15 is checked. Leave this file as it is.
#include "../check_main.hpp"

#include ANSWER

namespace checking {

struct Game {
    Game() {
        add_systems(systems);
        systems.start();
    }

    template <class... Components>
    bough::Node make(Components... components) const {
        const bough::Node node = scene.root().create_child();
        (node.add(components), ...);
        return node;
    }

    bough::Scene scene;
    bough::Ref<Town> town = scene.add_resource<Town>(1000, 20, 0);
    bough::SystemManager systems{scene};
};

int x_of(bough::Node node) { return node.get<const Position>()->x; }
int points_of(bough::Node node) { return node.get<const Health>()->points; }

void check_marching(Report& report) {
    const int speed = report.pick(2, 1, 50);
    Game game;
    const bough::Node goblin = game.make(Position{5}, Speed{speed}, Health{10});
    const bough::Node cart = game.make(Position{0}, Speed{speed + 1});
    const bough::Node statue = game.make(Position{5}, Speed{speed}, Health{10}, Frozen{});

    game.systems.update(1.0F);
    report.expect(text("a goblin moves by its speed of ", speed), x_of(goblin), 5 + speed);
    report.expect("so does a cart, which has no Health", x_of(cart), speed + 1);
    report.expect("a Frozen goblin stays", x_of(statue), 5);
    statue.remove<Frozen>();
    game.systems.update(1.0F);
    report.expect("until it thaws", x_of(statue), 5 + speed);
}

void check_shooting(Report& report) {
    const int range = report.pick(10, 5, 40);
    const int damage = report.pick(3, 1, 30);
    Game game;
    game.make(Position{100}, Tower{range, damage});
    const bough::Node behind = game.make(Position{100}, Health{100});
    const bough::Node ahead = game.make(Position{100 + range}, Health{100});
    const bough::Node last = game.make(Position{99}, Health{100});
    const bough::Node beyond = game.make(Position{101 + range}, Health{100});
    const bough::Node fort = game.make(Position{500}, Tower{range, damage}, Health{100});
    const bough::Node arriving = game.make(Position{499 - range}, Speed{1}, Health{100});

    game.systems.update(1.0F);
    report.expect("a tower hits the target in range that is furthest along", points_of(ahead), 100 - damage);
    report.expect("it hits no other", points_of(behind) + points_of(last) + points_of(beyond), 300);
    report.expect("a tower does not hit itself", points_of(fort), 100);
    report.expect("it hits a target that has only just marched into range", points_of(arriving),
                  100 - damage);

    Game quiet;
    quiet.make(Position{100}, Tower{range, damage});
    const bough::Node far_behind = quiet.make(Position{99 - range}, Health{100});
    quiet.systems.update(1.0F);
    report.expect("it does not hit a target that is out of range behind it", points_of(far_behind), 100);
}

void check_dying(Report& report) {
    const int bounty = report.pick(5, 1, 99);
    Game game;
    bough::EventReader<Killed> reader;
    reader.listen(game.scene);
    game.make(Position{100}, Tower{10, 7});
    const bough::Node goblin = game.make(Position{100}, Health{7}, Bounty{bounty});
    const bough::Node rat = game.make(Health{-report.pick(1, 0, 9)});
    const bough::Node troll = game.make(Position{0}, Health{1}, Bounty{1000});

    game.systems.update(1.0F);
    report.expect("a goblin is gone in the frame in which it is shot to 0", !goblin, true);
    report.expect("so is a rat with no points left and no Bounty", !rat, true);
    report.expect("a troll with 1 point lives", troll.alive(), true);
    game.systems.update(1.0F);
    const std::vector<Killed> kills = reader.read(game.scene);
    int offered = 0;
    for (const Killed& killed : kills) offered += killed.bounty;
    report.expect("there are 2 Killed events", kills.size(), 2U);
    report.expect(text("their bounties add up to ", bounty), offered, bounty);
}

void check_paying(Report& report) {
    const int bounty = report.pick(5, 1, 99);
    const int trap = report.pick(30, 100, 999);
    Game game;
    game.systems.update(1.0F);
    game.make(Position{0}, Health{0}, Bounty{bounty});

    game.systems.update(1.0F);
    report.expect("the town is paid in the frame of the kill", game.town->coins, bounty);
    bough::publish(game.scene, Killed{trap});
    game.systems.update(1.0F);
    game.systems.update(1.0F);
    report.expect("it is paid once for a Killed event from other code", game.town->coins, bounty + trap);
}

void check_invading(Report& report) {
    const int gate = report.pick(60, 30, 900);
    Game game;
    game.town->gate = gate;
    const bough::Node invader = game.make(Position{gate - 2}, Speed{2}, Health{10}, Bounty{5});
    const bough::Node slow = game.make(Position{gate - 2}, Speed{1}, Health{10});
    const bough::Node guard = game.make(Position{gate + 5}, Tower{1, 1});
    game.make(Position{gate + 1}, Health{0});

    game.systems.update(1.0F);
    report.expect(text("a goblin that marches up to the gate at ", gate, " is gone"), !invader, true);
    report.expect("a slower one and a tower in the town are not", slow.alive() && guard.alive(), true);
    report.expect("it costs one of 20 lives, and a dead one at the gate costs none", game.town->lives, 19);
    report.expect("it earns no coins", game.town->coins, 0);
}

void check_bars(Report& report) {
    const int frames = report.pick(3, 2, 9);
    const int damage = report.pick(4, 1, 10);
    Game game;
    game.make(Position{100}, Tower{10, damage});
    const auto hit = game.make(Position{105}, Health{100}, HealthBar{}).get<const HealthBar>();
    const auto spared = game.make(Position{95}, Health{80}, HealthBar{}).get<const HealthBar>();

    for (int frame = 0; frame < frames; ++frame) game.systems.update(1.0F);
    report.expect("a bar shows this frame's Health", hit->shown, 100 - frames * damage);
    report.expect("so does that of a goblin that is never hit", spared->shown, 80);
    report.expect(text("in ", frames, " frames that one is drawn once, if all reads of its Health are const"),
                  spared->redraws, 1);
}

std::vector<Part> parts() {
    return {{"marching", 2, check_marching}, {"shooting", 4, check_shooting}, {"dying", 3, check_dying},
            {"paying", 2, check_paying},     {"invading", 2, check_invading}, {"health bars", 3, check_bars}};
}

}  // namespace checking
