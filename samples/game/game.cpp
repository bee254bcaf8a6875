// A small platform game. docs/platformer.md builds it step by step.
// [start]
#include <bough/game.hpp>
#include <bough/window/window.hpp>

#include <iostream>

using bough::Input;
using bough::make_system;
using bough::Node;
using bough::Scene;
using bough::Transform;
using bough::Velocity;
using bough::Visit;
using bough::With;

const std::filesystem::path assets = GAME_ASSETS;
constexpr float dt = 1.0F / 60;
constexpr int last_level = 2;

struct Progress {
    int level = 1;
    int loaded_level = 0;
    int score = 0;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (level, loaded_level, score))

struct Game {
    Scene scene;
    bough::SystemManager systems{scene};
    std::function<void()> step = [this] { systems.update(dt); };
};

void add_levels(Game& game) {
    game.scene.add_resource<Progress>();
    game.systems.add(make_system("levels", [](Scene& scene, float /*dt*/) {
        const int level = scene.resource<const Progress>()->level;
        if (level == scene.resource<const Progress>()->loaded_level || level > last_level) return;
        if (const Node old = scene.find("level")) old.destroy();
        const std::string file = "level" + std::to_string(level) + ".tmx";
        bough::load(assets / file, scene.root().create_child("level"));
        scene.resource<Progress>()->loaded_level = level;
    }));
}
// [start]

// [hero]
constexpr float gravity = 30;

struct Hero {
    glm::vec3 home{0};
};
BOOST_DESCRIBE_STRUCT(Hero, (), (home))

void equip(Hero& hero, const Transform& transform, Visit& at) {
    hero.home = transform.translation;
    at.node().add<Velocity>();
    at.node().add(bough::Collider::box({0.3F, 0.5F}));
    at.node().add(bough::Sprite{.image = "art.png", .frame_size = {16, 16}, .corner = {0, 16}, .order = 1});
    at.node().add<bough::SpriteAnimation>();
}

void steer(const Hero& hero, Transform& transform, Velocity& velocity, Visit& at) {
    const Input& input = *at.node().scene().resource<const Input>();
    velocity.linear.x = 6 * glm::clamp(input.keys.axis("A", "D") + input.gamepad.left_stick.x, -1.0F, 1.0F);
    if (input.keys.pressed.contains("Space") || input.gamepad.buttons.pressed.contains("a"))
        bough::jump(at.node(), 13);
    if (transform.translation.y < -20) {
        transform.translation = hero.home;
        velocity.linear = {};
    }
}

void pose(const Velocity& velocity, bough::Sprite& sprite, bough::SpriteAnimation& walk) {
    if (velocity.linear.x != 0) sprite.flip_x = velocity.linear.x < 0;
    walk.count = velocity.linear.x != 0 ? 4 : 1;
}

void add_hero(Game& game) {
    game.scene.registry().add<Hero>();
    game.systems.add(make_system<bough::Without<Velocity>>("equip", equip));
    game.systems.add(make_system("steer", steer));
    game.systems.add(make_system<With<Hero>>("pose", pose));
    game.systems.add<bough::SpriteAnimationSystem>();
    auto& physics = game.systems.add<bough::PlatformerPhysics>();
    physics.gravity = gravity;
    physics.reports_by_time = true;
}
// [hero]

// [camera]
void add_camera(Game& game) {
    const Node camera = game.scene.root().create_child("camera");
    camera.add<Transform>(glm::vec3{0, 0, 10});
    bough::Camera& lens = *camera.add<bough::Camera>();
    lens.projection = bough::Projection::orthographic;
    lens.half_height = 6;
    lens.aspect_ratio = 1.6F;
    lens.far_plane = 20;
    camera.add(
        bough::CameraFollow{.dead_zone = {1, 1}, .lag = 0.1F, .lowest = {9.6F, -8}, .highest = {30.4F, -6}});

    game.systems.add(make_system("watch", [](bough::CameraFollow& follow, Visit& at) {
        if (!follow.target) follow.target = at.node().scene().root().find_descendant("hero");
    }));
    game.systems.add<bough::CameraFollowSystem>();
}
// [camera]

// [patrols]
/// Goes one way for some seconds, and then back.
struct Patrol {
    glm::vec2 speed{0};
    float seconds = 2;
    float time = 0;
};
BOOST_DESCRIBE_STRUCT(Patrol, (), (speed, seconds, time))

void patrol(Patrol& walk, Transform& transform) {
    const auto distance = [&] { return std::min(walk.time, 2 * walk.seconds - walk.time); };
    const float before = distance();
    walk.time = std::fmod(walk.time + dt, 2 * walk.seconds);
    transform.translation += glm::vec3{walk.speed * (distance() - before), 0};
}

void add_patrols(Game& game) {
    game.scene.registry().add<Patrol>();
    game.systems.add(make_system("patrol", patrol), {.before = {"PlatformerPhysics"}});
}
// [patrols]

// [shots]
struct Slime {};
struct Shot {
    glm::vec2 speed{0};
    float seconds_left = 0.5F;
};
BOOST_DESCRIBE_STRUCT(Shot, (), (speed, seconds_left))

void shoot(const Hero& /*hero*/, Visit& at) {
    const Input& input = *at.node().scene().resource<const Input>();
    const glm::vec3 from = bough::world_position(at.node());
    const glm::vec2 aim = input.mouse.in_world - glm::vec2{from};
    if (!input.mouse.buttons.pressed.contains("Left") || aim == glm::vec2{0}) return;

    const Node shot = at.node().scene().at("level").create_child("shot");
    shot.add(Shot{30.0F * glm::normalize(aim)});
    shot.add<Transform>(from);
    shot.add<Velocity>();
    shot.add(bough::Collider::circle(0.15F));
    shot.add(bough::Sprite{.image = "art.png", .frame_size = {16, 16}, .corner = {64, 16}});
}

void fly(Shot& shot, Velocity& velocity, Visit& at) {
    velocity.linear = {shot.speed.x, shot.speed.y + gravity * dt / 2, 0};  // As much as it falls in a frame.
    shot.seconds_left -= dt;
    if (shot.seconds_left < 0) at.node().destroy();
}

struct Hits : bough::CollisionSystem<Hits, bough::Pair<Shot, Slime>, bough::Pair<Shot, bough::Wall>> {
    static void collide(Shot& /*shot*/, Slime& /*slime*/, const bough::Collision& hit) {
        hit.self.scene().resource<Progress>()->score += 50;
        hit.self.destroy();
        hit.other.destroy();
    }
    static void collide(Shot& /*shot*/, bough::Wall& /*wall*/, const bough::Collision& hit) {
        hit.self.destroy();
    }
};

void add_shots(Game& game) {
    game.scene.registry().add<Slime>();
    game.systems.add(make_system("shoot", shoot), {.before = {"fly"}});
    game.systems.add(make_system("fly", fly), {.before = {"PlatformerPhysics"}});
    game.systems.add<Hits>({.after = {"PlatformerPhysics"}});
}
// [shots]

// [score]
struct Coin {};
struct Flag {};

struct Meetings : bough::CollisionSystem<Meetings, bough::Pair<Hero, Coin>, bough::Pair<Hero, Slime>,
                                         bough::Pair<Hero, Flag>> {
    static void collide(Hero& /*hero*/, Coin& /*coin*/, const bough::Collision& hit) {
        hit.self.scene().resource<Progress>()->score += 10;
        hit.other.destroy();
    }
    static void collide(Hero& hero, Slime& /*slime*/, const bough::Collision& hit) {
        hit.self.get<Transform>()->translation = hero.home;
    }
    static void collide(Hero& /*hero*/, Flag& /*flag*/, const bough::Collision& hit) {
        hit.self.scene().resource<Progress>()->level += 1;
        hit.other.destroy();
    }
};

void add_score(Game& game) {
    game.scene.registry().add<Coin>();
    game.scene.registry().add<Flag>();
    game.systems.add<Meetings>({.after = {"Hits"}});

    const Node board = game.scene.root().create_child("board");
    board.add(bough::OnScreen{.place = {0.02F, 0.02F}});
    board.add(bough::Text{.size = 0.055F, .anchor = {0, 0}});
    // [lambda]
    game.systems.add(make_system<With<bough::OnScreen>>("board", [](bough::Text& text, Visit& at) {
        const Progress& progress = *at.node().scene().resource<const Progress>();
        const std::string title =
            progress.level > last_level ? "You win!" : "Level " + std::to_string(progress.level);
        text.text = title + "   ★ " + std::to_string(progress.score);
    }));
    // [lambda]
}
// [score]

// [time]
void add_time_travel(Game& game) {
    const auto history = std::make_shared<bough::History>(game.systems);
    game.step = [&game, history] {
        const bough::Keyboard keys = game.scene.resource<const Input>()->keys;
        if (keys.is_down("R")) {
            if (history->position() > 1) history->undo();  // State 0 has no level yet.
            return;
        }
        const std::filesystem::path slot = "quicksave.json";
        if (keys.pressed.contains("F5")) bough::save(game.scene.root(), slot);
        if (keys.pressed.contains("F9") && std::filesystem::exists(slot)) {
            const Input now = *game.scene.resource<const Input>();
            bough::restore(slot, game.scene);
            game.scene.add_resource<Input>(now);
        }
        game.systems.update(dt);
    };
}
// [time]

// [set-up]
void set_up(Game& game) {
    add_levels(game);
    add_hero(game);
    add_camera(game);
    add_patrols(game);
    add_shots(game);
    add_score(game);
    add_time_travel(game);
}
// [set-up]

// [main]
int main(int argc, char** argv) try {
    const std::string mode = argc == 3 ? argv[1] : "";
    if (argc > 1 && mode != "--record" && mode != "--replay")
        throw bough::Error("usage: game [--record FILE | --replay FILE]");
    Game game;
    set_up(game);
    game.systems.start();

    if (mode == "--replay") {
        for (const Input& input : bough::load_recording(argv[2])) {
            game.scene.add_resource<Input>(input);
            game.step();
        }
    } else {
        std::vector<Input> recording;
        const auto step = [&] {
            if (mode == "--record") recording.push_back(*game.scene.resource<const Input>());
            game.step();
        };
        // [window]
        const auto is_over = [](const Scene& scene) {
            return scene.resource<const Input>()->keys.is_down("Escape");
        };
        bough::show_window(
            {.from = game.scene.root(), .step = step, .dt = dt, .title = "Game", .folder = assets},
            {.viewer_controls = false, .shows_guides = false, .is_over = is_over});
        // [window]
        if (mode == "--record") bough::save_recording(recording, argv[2]);
    }
    const Progress& progress = *game.scene.resource<const Progress>();
    std::cout << "Levels finished: " << progress.level - 1 << ". Score: " << progress.score << ".\n";
} catch (const bough::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
// [main]
