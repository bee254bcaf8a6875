
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

#include <array>
#include <memory>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

/// Logs its calls, and throws in the one that it is told to.
struct Logger : FrameSystem<Logger> {
    std::string* log;
    std::string fails_in;
    std::function<void(Scene&)> each_frame;

    Logger(std::string name, std::string& calls, std::string failing = "")
        : FrameSystem{std::move(name)}, log{&calls}, fails_in{std::move(failing)} {}

    void note(const std::string& call) const {
        append(*log, call + name());
        if (call == fails_in) throw Error(name() + " failed");
    }
    void on_start(Scene& /*scene*/) override { note("+"); }
    void on_stop(Scene& /*scene*/) override { note("-"); }
    void on_update(Scene& scene, float /*dt*/) override { each_frame ? each_frame(scene) : note("."); }
};

class Managing : public testing::Test {
protected:
    Logger& add(const std::string& name, Schedule schedule = {}) {
        return systems.add(Logger{name, log}, std::move(schedule));
    }

    std::string order() {
        systems.start();
        std::string names;
        for (const System* system : systems.systems()) append(names, system->name());
        return names;
    }

    void run(int frames) {
        if (!systems.running()) systems.start();
        for (int frame = 0; frame < frames; ++frame) systems.update(0.5F);
    }

    std::string log;
    Scene scene;
    SystemManager systems{scene};
};

TEST_F(Managing, StartsAndUpdatesInOrderAndStopsInReverse) {
    add("a");
    add("b");

    run(2);
    systems.stop();
    systems.stop();

    EXPECT_EQ(log, "+a +b .a .b .a .b -b -a");
    EXPECT_EQ(systems.frame(), 2U);
}

TEST_F(Managing, OrdersByConstraintsThenPriorityThenArrival) {
    add("draw", {.priority = 9, .after = {"move"}});
    add("sound");
    add("move");
    add("input", {.priority = -1, .before = {"move"}});
    add("clock", {.priority = 5});

    EXPECT_EQ(order(), "clock sound input move draw");
}

TEST_F(Managing, ReportsALoopAmongFiftySystemsAsExactlyThatLoop) {
    for (int i = 0; i < 50; ++i) {
        const int before = i == 20 ? 22 : i - 1;  // 0 to 19 lead up to the loop, and 23 to 49 hang on it.
        add("s" + std::to_string(i),
            i == 0 ? Schedule{} : Schedule{.priority = i, .after = {"s" + std::to_string(before)}});
    }

    EXPECT_EQ(
        error_from([&] { systems.start(); }),
        R"(cannot order the systems: their constraints form a loop: "s20" before "s21" before "s22" before "s20")");
    EXPECT_EQ(log, "");
}

TEST_F(Managing, StopsOnlyThoseThatStartedIfOneThrows) {
    systems.add(Logger{"a", log, "-"});
    add("b");
    systems.add(Logger{"c", log, "+"});
    add("d");

    EXPECT_EQ(error_from([&] { systems.start(); }), "c failed");

    EXPECT_EQ(log, "+a +b +c -b -a");
    EXPECT_FALSE(systems.running());
}

TEST_F(Managing, StopsThemWhenItEndsAfterAFailedUpdate) {
    const auto play = [&] {
        SystemManager inner{scene};
        inner.add(Logger{"a", log, "."});
        inner.start();
        inner.update(0);
    };

    EXPECT_EQ(error_from(play), "a failed");
    EXPECT_EQ(log, "+a .a -a");
}

TEST_F(Managing, SaysWhatWasMisused) {
    add("move").each_frame = [&](Scene&) { systems.update(0); };

    EXPECT_EQ(error_from([&] { add("move"); }),
              R"(cannot add the system "move" twice: each needs a name of its own)");
    EXPECT_EQ(error_from([&] { systems.update(0); }),
              "cannot update the systems before they are started: call start() first");
    EXPECT_EQ(error_from([&] { systems.set_enabled("mvoe", false); }),
              R"(there is no system "mvoe"; did you mean "move"?)");
    systems.start();
    EXPECT_THAT(error_from([&] { systems.start(); }), HasSubstr("already"));
    EXPECT_THAT(error_from([&] { add("late", {.after = {"moev"}}); }),
                HasSubstr(R"(cannot run "late" after "moev")"));
    EXPECT_THAT(error_from([&] { systems.update(-1); }), HasSubstr("dt"));
    EXPECT_THAT(error_from([&] { systems.update(0); }), HasSubstr("from inside one of them"));
    EXPECT_EQ(systems.systems().size(), 1U);
}

TEST_F(Managing, FindsASystemByNameTypeIdOrClass) {
    const System* gravity = &systems.add(GravitySystem{"gravityUpdate", "GravitySystem", "002"});
    add("a");
    add("b");

    for (const char* text : {"gravityUpdate", "GravitySystem", "002"}) EXPECT_EQ(systems.find(text), gravity);
    EXPECT_EQ(systems.find<GravitySystem>(), gravity);
    EXPECT_EQ(systems.find("nothing"), nullptr);
    EXPECT_THAT(error_from([&] { systems.find("Logger"); }), HasSubstr("ambiguous"));
}

TEST_F(Managing, SkipsOneThatIsOffAndStartsOneThatComesLate) {
    add("a");
    systems.set_enabled("a", false);
    run(1);
    add("b", {.before = {"a"}});
    systems.set_enabled("a", true);
    run(1);
    systems.stop();

    EXPECT_EQ(log, "+a +b .b .a -b -a");
    EXPECT_EQ(systems.timings().at(1).frames, 1U);
}

TEST_F(Managing, AFixedStepGivesTheSameUpdatesAtAnyFrameRate) {
    for (const int rate : {1, 30, 60, 144}) {
        FixedStep loop{1.0F / 60};
        int steps = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) steps += loop.advance(1.0 / rate);
        EXPECT_EQ(steps, 600) << rate;
    }

    FixedStep loop{0.25};
    systems.start();
    EXPECT_EQ(loop.advance(systems, 0.625), 2);
    EXPECT_EQ(loop.alpha(), 0.5F);
    EXPECT_EQ(loop.advance(systems, 3600), 4);
    EXPECT_EQ(systems.frame(), 6U);
    EXPECT_THROW(FixedStep{0}, Error);
}

TEST_F(Managing, EachReaderSeesEachEventOnceBeforeOrAfterThePublisherOrSeldom) {
    std::array<EventReader<int>, 3> readers;
    std::array<std::string, 3> seen;
    const auto read = [&](std::size_t reader) {
        for (const int event : readers.at(reader).read(scene)) append(seen.at(reader), std::to_string(event));
    };
    readers[2].listen(scene);
    add("before").each_frame = [&](Scene&) { read(0); };
    add("publisher").each_frame = [&](Scene&) { publish(scene, static_cast<int>(systems.frame())); };
    add("after").each_frame = [&](Scene&) { read(1); };
    add("seldom").each_frame = [&](Scene&) {
        if (systems.frame() % 3 == 2) read(2);
    };

    run(6);

    EXPECT_EQ(seen, (std::array<std::string, 3>{"0 1 2 3 4", "0 1 2 3 4 5", "0 1 2 3 4 5"}));
}

TEST_F(Managing, EventsAreFreedOnceNoReaderWantsThem) {
    const auto payload = std::make_shared<int>();
    auto reader = std::make_unique<EventReader<std::shared_ptr<int>>>();
    reader->listen(scene);
    publish(scene, payload);

    run(3);
    EXPECT_EQ(payload.use_count(), 2);
    reader.reset();
    run(1);
    EXPECT_EQ(payload.use_count(), 1);
}

TEST_F(Managing, EverySystemMeetsAnEventEntityOnceWhereverItWasMade) {
    struct Bang : EntityClass<OneFrame, Count> {};
    struct Watcher : Visitor<Watcher, const Count> {
        using Visitor::Visitor;
        std::string log;
        void apply(const Count& /*count*/, Visit& at) {
            append(log, at.node().name());
            if (name() == "late" && at.node().name() == "outside") spawn<Bang>(at.node().parent(), "handler");
        }
    };
    const Watcher& early = systems.add(Watcher{"early"});
    add("maker").each_frame = [&](Scene&) {
        if (systems.frame() == 0) spawn<Bang>(scene.root(), "update");
    };
    const Watcher& late = systems.add(Watcher{"late"});
    spawn<Bang>(scene.root(), "outside");

    run(2);

    EXPECT_EQ(early.log, "outside update handler");
    EXPECT_EQ(late.log, "outside update handler");
    EXPECT_EQ(scene.size(), 0U);
}

TEST_F(Managing, AnEventEntityStillGetsItsRoundWhenSystemsAreAddedMeanwhile) {
    add("see").each_frame = [&](Scene&) {
        append(log, std::to_string(entities_with<OneFrame>(scene).size()));
    };
    add("maker").each_frame = [&](Scene&) {
        if (systems.frame() == 0) scene.root().create_child().add<OneFrame>();
    };
    run(1);
    for (const char* name : {"x", "y"}) add(name, {.priority = 5}).each_frame = [](Scene&) {};

    run(2);

    EXPECT_EQ(log, "+see +maker 0 +x +y 1 0");
}

struct Hurt : Visitor<Hurt, Count, Weight> {
    std::string log;
    void apply(Count& count, Visit& at) {
        count.value -= std::any_cast<int>(at.event()->value);
        append(log, at.node().name());
        if (count.value > 0) at.stop();
    }
    void apply(Weight& /*weight*/) { append(log, "weight"); }
};

TEST_F(Managing, ANamedEventReachesOnlyTheComponentsThatSubscribedToIt) {
    const Node a = counted_child(scene.root(), "a");
    const Node b = counted_child(scene.root(), "b");
    const Node gone = counted_child(scene.root(), "gone");
    a.add<Weight>();
    for (const Node node : {a, a, gone}) subscribe(node.get<Count>(), "hit");
    subscribe(b.get<Count>(), "heal");
    instantiate(a, b, "copy");
    gone.destroy();
    const Hurt& hurt = systems.add<Hurt>();

    systems.send({"hit", 2});
    unsubscribe(a.get<Count>(), "hit");
    systems.send({"hit", 2});

    EXPECT_EQ(hurt.log, "a copy copy");
    EXPECT_EQ(a.get<Count>()->value, -2);
    EXPECT_FALSE(a.has<Subscriptions>());
}

TEST_F(Managing, SubscriptionsAreSaved) {
    subscribe(scene.root().create_child("a").add<RigidBody>(), "hit");
    scene.root().create_child("b").add<RigidBody>();
    const Scene other;
    load_text(saved(scene.root()), other.root());

    send(other, GravitySystem{}, {"hit"});

    EXPECT_EQ(other.at("/a").get<RigidBody>()->mass, 0);
    EXPECT_EQ(other.at("/b").get<RigidBody>()->mass, 100);
}

TEST_F(Managing, AnEventBubblesUpUntilAHandlerStopsIt) {
    const Node shield = counted_child(counted_child(scene.root(), "ship"), "shield", 3);
    const Node wing = counted_child(shield.create_child(), "wing");
    Hurt hurt;

    EXPECT_EQ(bubble(wing, hurt, {"hit", 2}), shield);
    EXPECT_EQ(bubble(wing, hurt, {"hit", 2}), Node{});
    shield.set_enabled(false);
    bubble(wing, hurt, {"hit", 2});

    EXPECT_EQ(hurt.log, "wing shield wing shield ship ship");
}

TEST(NamedEvents, AnEarlierHandlerCanUnsubscribeALaterNodeOrShortenItsList) {
    const Scene scene;
    std::vector<Ref<support::Count>> counts;
    for (const char* name : {"ann", "bob", "cat"}) {
        counts.push_back(support::counted_child(scene.root(), name).get<support::Count>());
        subscribe(counts.back(), "other");
        subscribe(counts.back(), "ping");
    }
    support::Probe probe{[&](Visit& /*at*/) {
        unsubscribe(counts[1], "ping");
        unsubscribe(counts[2], "other");
    }};

    send(scene, probe, {"ping"});

    EXPECT_EQ(probe.log, "ann cat");
}

}  // namespace
