// A user's program with an inspector. It prints the URL, and then a line for each frame until it is told to
// end. Its argument is a number of bystanders.
#include <bough/bough.hpp>
#include <bough/inspector/inspector.hpp>

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>

namespace game {

using namespace bough;

BOOST_DEFINE_FIXED_ENUM_CLASS(Mood, std::uint8_t, calm, cross)

struct Hero {
    int health = 10;
    bool armed = false;
    Mood mood = Mood::calm;
    std::string motto = "<i>on</i>";
    Node friend_of{};
    std::vector<int> scores{1, 2, 3, 4, 5, 6, 7, 8, 9};
    glm::mat2 pose{1};
};
BOOST_DESCRIBE_STRUCT(Hero, (), (health, armed, mood, motto, friend_of, scores, pose))

struct Clock {
    int ticks = 0;
};
BOOST_DESCRIBE_STRUCT(Clock, (), (ticks))

struct Tick : Visitor<Tick, Clock> {
    void apply(Clock& clock) { ++clock.ticks; }
};

std::atomic<bool> ending{false};

}  // namespace game

int main(int argc, char** argv) {
    using namespace game;
    std::signal(SIGTERM, [](int /*number*/) { ending = true; });
    Scene scene;
    const Node hero = scene.root().create_child("hero");
    hero.add<Hero>();
    hero.add<Transform>();
    scene.root().create_child("<b>clock</b>").add<Clock>().node().add<Transform>(glm::vec3{4, 0, 0});
    const Node crowd = scene.root().create_child("crowd");
    for (int i = 0, count = argc > 1 ? std::stoi(argv[1]) : 0; i < count; ++i)
        crowd.create_child("n" + std::to_string(i));

    SystemManager systems{scene};
    systems.add<Tick>();
    systems.start();
    Inspector inspector{systems, {.title = "<u>game</u>", .while_paused = [&] {
                                      if (ending) inspector.resume();
                                  }}};
    std::cout << inspector.url() << '\n' << std::flush;
    while (!ending) {
        systems.update(0.01F);
        std::cout << "frame\n" << std::flush;
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
}
