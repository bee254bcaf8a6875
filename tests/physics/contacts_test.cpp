// When collisions happen, and how long contacts last.
#include "support/arena.hpp"

#include <bough/systems/physics/contacts.hpp>

#include <gmock/gmock.h>

namespace {

using namespace bough;
using testing::ElementsAre;
using testing::FloatNear;

class Timing : public support::Arena {
protected:
    static std::vector<float> times(Node node) {
        std::vector<float> list;
        for (const Collision& collision : met(node)) list.push_back(collision.time);
        return list;
    }

    template <class Engine>
    std::vector<float> shoot(bool by_time) {
        scene = Scene{};
        wall({9, 0}, {0.5F, 5});
        mover({6, 0}, {0, 0});
        thing({3, 0});
        const Node bullet = mover({0, 0}, {16, 0});
        Engine engine;
        engine.reports_by_time = by_time;
        if constexpr (std::is_same_v<Engine, PlatformerPhysics>) engine.gravity = 0;
        traverse(scene.root(), engine, {.dt = 1});
        return times(bullet);
    }
};

TEST_F(Timing, ABulletIsToldWhenItMetEachThingAndInThatOrderIfItAsks) {
    EXPECT_THAT(shoot<ContinuousPhysics>(false), ElementsAre(0.5F, 0.3125F, 0.125F));
    EXPECT_THAT(shoot<ContinuousPhysics>(true), ElementsAre(0.125F, 0.3125F, 0.5F));
    EXPECT_THAT(shoot<SimplePhysics>(true), ElementsAre(0.125F, 0.3125F, 0.5F));
    EXPECT_THAT(shoot<PlatformerPhysics>(true), ElementsAre(0.125F, 0.3125F, 0.5F));
}

TEST_F(Timing, ASlideCountsTheTimeBeforeEachWall) {
    wall({0, -2}, {20, 0.5F});
    wall({7, 0}, {0.5F, 5});
    const Node slider = mover({0, 0}, {8, -4});
    const Node left = mover({-5, 9}, {10, 0});
    mover({4, 9}, {-10, 0});

    run(SimplePhysics{}, 1, 1);

    EXPECT_THAT(times(slider), ElementsAre(0.25F, 0.75F));
    EXPECT_THAT(times(left), ElementsAre(0.4F));
}

TEST_F(Timing, OnAGridItIsWhenTheTileIsEnteredOrTheMoveIsRefused) {
    map({"   #"});
    thing({1.5F, -0.5F}, Collider::circle(0.1F));
    const Node walker = thing({0.5F, -0.5F}, Collider::circle(0.1F));
    walker.add(GridMover{.speed = 4, .heading = {1, 0}});

    run(DiscretePhysics{}, 1, 1);

    EXPECT_THAT(times(walker), ElementsAre(FloatNear(0.125F, 1e-6F), FloatNear(0.5F, 1e-6F)));
}

// [listener]
struct Plate : ContactListener {
    std::string log;
    void on_contact_begin(const Collision& collision) override { log += '+' + collision.other.name(); }
    void on_contact_end(const Contact& contact) override {
        log += '-' + (contact.other ? contact.other.name() : "gone");
    }
};
// [listener]
BOOST_DESCRIBE_STRUCT(Plate, (), (log))

class Touching : public support::Arena {
protected:
    static Node named(Node node, const char* name) {
        node.set_name(name);
        return node;
    }
};

TEST_F(Touching, AContactBeginsAndEndsOnceOnBothSides) {
    named(wall({0, -1}, {3, 0.5F}), "floor");
    const auto zone = named(thing({2, 0}), "zone").add<Plate>();
    const auto hero = named(mover({0, 0}, {2, 0}), "hero").add<Plate>();

    run(PlatformerPhysics{}, 60, 1.0F / 60);
    run(PlatformerPhysics{}, 3, 0);
    run(PlatformerPhysics{}, 90, 1.0F / 60);

    EXPECT_EQ(hero->log, "+floor+zone-zone-floor");
    EXPECT_EQ(zone->log, "+hero-hero");
}

TEST_F(Touching, AContactLastsWhileAStoppedMoverRestsAgainstTheWall) {
    named(wall({2, 0}), "wall");
    const auto ball = mover({0, 0}, {9, 0}).add<Plate>();

    run(ContinuousPhysics{}, 5, 1);
    EXPECT_EQ(ball->log, "+wall");
    ball.node().get<Velocity>()->linear.x = -1;
    run(ContinuousPhysics{}, 5, 1);

    EXPECT_EQ(ball->log, "+wall-wall");
}

TEST_F(Touching, AContactEndsOnceWhenASideIsDestroyedOrSwitchedOff) {
    const auto plate = thing({0, 0}, Collider::box({9, 1})).add<Plate>();
    const Node a = named(mover({-3, 0}, {0, 0}), "a");
    const Node b = named(mover({3, 0}, {0, 0}), "b");
    run(SimplePhysics{}, 2, 1);

    a.destroy();
    b.set_enabled(false);
    run(SimplePhysics{}, 2, 1);

    EXPECT_EQ(plate->log, "+a+b-gone-b");
}

TEST_F(Touching, ABulletThatDestroysItselfBeginsNoFurtherContact) {
    struct Bullet : ContactListener {
        void on_contact_begin(const Collision& collision) override { collision.self.destroy(); }
    };
    const auto second = thing({6, 0}).add<Plate>();
    const auto first = thing({3, 0}).add<Plate>();
    named(mover({0, 0}, {9, 0}), "bullet").add<Bullet>();
    SimplePhysics engine;
    engine.reports_by_time = true;

    run(std::move(engine), 2, 1);

    EXPECT_EQ(first->log, "+bullet-gone");
    EXPECT_EQ(second->log, "");
}

TEST_F(Touching, TheResourceAloneGivesEventsEvenIfBothSidesAreGone) {
    scene.add_resource<Contacts>();
    EventReader<ContactBegan> began;
    EventReader<ContactEnded> ended;
    const Node a = mover({0, 0}, {0, 0});
    const Node b = mover({0.5F, 0}, {0, 0});
    run(SimplePhysics{}, 3, 1);
    EXPECT_THAT(scene.resource<Contacts>()->touching, ElementsAre(Contact{a, b}));

    a.destroy();
    b.destroy();
    run(SimplePhysics{}, 3, 1);

    EXPECT_EQ(began.read(scene).size(), 1U);
    EXPECT_THAT(ended.read(scene), ElementsAre(ContactEnded{{a, b}}));
}

TEST_F(Touching, ARewindToTheMiddleOfAContactDoesNotBeginItAgain) {
    const auto zone = thing({0, 0}).add<Plate>();
    const Node hero = named(mover({0, 0}, {0.4F, 0}), "hero");
    for (const Node node : {hero, zone.node()}) node.remove<support::Diary>();
    run(SimplePhysics{}, 1, 1);
    History history{scene};
    run(SimplePhysics{}, 5, 1);

    history.go_to(0);
    run(SimplePhysics{}, 5, 1);

    EXPECT_EQ(zone->log, "+hero-hero");
}

}  // namespace
