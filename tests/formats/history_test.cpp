// These are here, and not with the scene graph's, since a saved file is what two states are compared by.
#include "support/errors.hpp"
#include "support/field_types.hpp"
#include "support/files.hpp"
#include "support/hero_and_crate.hpp"
#include "support/random_edits.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;
using support::error_from;
using support::Purse;
using support::Quest;
using support::saved;
using testing::HasSubstr;

using Undo = support::HeroAndCrate;

TEST(RandomHistory, EachStateIsWhatWasSavedAtIt) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        Scene scene;
        support::RandomEditor editor{scene, seed};
        editor.edit(std::size_t{seed} * 5);
        History history{scene};
        std::vector<std::string> states{saved(scene.root())};

        for (int round = 0; round < 120; ++round) {
            editor.edit(editor.below(9));
            if (editor.below(3) > 0) {
                states.resize(history.position() + 1);
                history.commit();
                states.push_back(saved(scene.root()));
                continue;
            }
            history.go_to(
                states.size() - 1 -
                editor.below(editor.below(4) == 0 ? states.size() : std::min<std::size_t>(states.size(), 3)));
            ASSERT_EQ(saved(scene.root()), states[history.position()])
                << "seed " << seed << ", round " << round;
        }
        for (std::size_t visit = 0; visit < 30; ++visit) {
            history.go_to(editor.below(states.size()));
            ASSERT_EQ(saved(scene.root()), states[history.position()])
                << "seed " << seed << ", visit " << visit;
        }
    }
}

TEST_F(Undo, ANodeComesBackUnderItsIdWithWhatPointedToIt) {
    define_relation(scene.registry(), "Owns");
    hero.add(Quest{crate, {crate}, purse});
    relate(hero, "Owns", crate);
    const std::string id = crate.id();
    History history{scene};
    crate.destroy();
    history.commit("drop the crate");

    EXPECT_TRUE(history.undo());

    const Node again = scene.find_id(id);
    const Quest quest = *hero.get<const Quest>();
    EXPECT_TRUE(quest.goal == again && quest.met.contains(again) && related(hero, "Owns", again));
    EXPECT_EQ(quest.payer->coins, 5);
    EXPECT_FALSE(crate || purse);
    EXPECT_EQ(history.label(1), "drop the crate");
}

TEST_F(Undo, AHandleThatWasDeadWhenItWasStoredStaysDead) {
    History history{scene};
    crate.destroy();
    history.commit();
    history.undo();
    hero.add(Quest{crate});
    history.commit();

    history.undo();
    history.redo();

    EXPECT_FALSE(hero.get<Quest>()->goal);
}

TEST_F(Undo, ACommitDropsWhatWasUndoneAndMovingDropsWhatWasNotCommitted) {
    History history{scene};
    EXPECT_FALSE(history.undo() || history.redo());
    for (const int coins : {6, 7}) {
        purse->coins = coins;
        history.commit();
    }
    history.go_to(0);
    purse->coins = 8;
    history.commit("other");
    purse->coins = 9;

    history.go_to(history.position());

    EXPECT_EQ(purse->coins, 8);
    EXPECT_EQ(history.size(), 1U);
    EXPECT_EQ(error_from([&] { history.go_to(2); }),
              "cannot go to state 2: this History has those from 0 to 1");
    EXPECT_THAT(error_from([&] { return history.label(0); }), HasSubstr("no step 0"));
}

TEST_F(Undo, AWriteOfTheSameValueTakesNoRoom) {
    purse->gems["ruby"] = 1;
    History history{scene};
    history.commit();
    const std::size_t empty_step = history.bytes();

    crate.add(Purse{5, {{"ruby", 1}}});
    scene.each<Purse>([](Purse& one) { one.coins = 5; });
    history.commit();

    EXPECT_EQ(history.bytes(), 2 * empty_step);
}

TEST_F(Undo, TheOldestStepsGoPastTheBudget) {
    History history{scene, 100'000};

    for (int step = 1; step <= 50; ++step) {
        purse->gems = {{std::string(10'000, 'x'), step}};
        history.commit();
    }

    EXPECT_LE(history.bytes(), 100'000U);
    EXPECT_THAT(history.oldest(), testing::AllOf(testing::Ge(40U), testing::Le(46U)));
    history.go_to(history.oldest());
    EXPECT_EQ(purse->gems.begin()->second, static_cast<int>(history.oldest()));
    EXPECT_FALSE(history.undo());
    EXPECT_THAT(error_from([&] { history.go_to(0); }), HasSubstr("to keep its budget"));
    history.go_to(50);
    history.set_budget(0);
    EXPECT_EQ(history.oldest(), 49U);
}

TEST_F(Undo, TypesWithoutADescriptionAreCoveredToo) {
    struct Plain {
        int number;
    };
    struct Wordy {
        std::string text;
    };
    const auto plain = hero.add<Plain>(1);
    const auto wordy = hero.add<Wordy>("old");
    History history{scene};
    plain->number = 2;
    wordy->text = "new";
    history.commit();

    history.undo();

    EXPECT_EQ(plain->number, 1);
    EXPECT_EQ(wordy->text, "old");
}

TEST_F(Undo, WhatCannotBeCopiedIsNamedUnlessItIsTransient) {
    History history{scene};
    const auto cache = hero.add<field_types::Cache>(1);
    hero.add<field_types::Link>();
    purse->coins = 6;

    EXPECT_THAT(error_from([&] { history.commit(); }),
                HasSubstr("cannot keep the history of a Link: it cannot be copied"));
    EXPECT_THAT(error_from([&] { return History{scene}; }), HasSubstr("of a Link"));
    hero.remove<field_types::Link>();
    history.commit();
    history.undo();

    EXPECT_EQ(purse->coins, 5);
    EXPECT_TRUE(cache);
}

TEST_F(Undo, FollowsTheHandlesThatItCanSeeButNoneToWhatIsTransient) {
    using User = field_types::Holder<Ref<field_types::Cache>>;
    const auto boss = hero.add<field_types::Boss>();
    boss->target = crate;
    const auto user = hero.add(User{crate.add<field_types::Cache>(1)});
    History history{scene};
    crate.destroy();
    history.commit();

    history.undo();

    EXPECT_EQ(boss->target, scene.at("/crate"));
    EXPECT_FALSE(user->field);
}

TEST_F(Undo, BringsBackARunTimeTypeThatARestoreRedefined) {
    define_component(scene.registry(), "Stats", {{"hp", "i32"}});
    add_component(hero, "Stats").set("hp", 3);
    const std::string before = saved(scene.root());
    History history{scene};
    std::istringstream file{
        R"({"bough": 1, "types": {"Stats": {"mp": "f32"}}, "nodes": [{"components": {"Stats": {}}}]})"};
    restore(file, scene);
    history.commit();

    history.undo();

    EXPECT_EQ(saved(scene.root()), before);
}

TEST_F(Undo, IsRefusedInMidTraversalAndOnceTheSceneIsGone) {
    History history{scene};

    scene.freeze([&] {
        EXPECT_THAT(error_from([&] { history.commit(); }), HasSubstr("during a traversal"));
        EXPECT_THAT(error_from([&] { history.go_to(0); }), HasSubstr("during a traversal"));
    });
    scene = Scene{};

    EXPECT_THAT(error_from([&] { history.commit(); }), HasSubstr("its scene has been destroyed"));
}

TEST_F(Undo, ObserversAndTransformsHearOfIt) {
    hero.add<Transform>();
    crate.set_parent(hero);
    crate.add<Transform>(glm::vec3{1, 0, 0});
    TransformSystem transforms;
    traverse(scene.root(), transforms);
    History history{scene};
    hero.get<Transform>()->translation.x = 10;
    history.commit();
    traverse(scene.root(), transforms);
    crate.remove<Purse>();
    history.commit();
    int coins_added = 0;
    const Connection watching =
        on_add<Purse>(scene, [&](Node /*node*/, Purse& added) { coins_added += added.coins; });

    history.undo();
    traverse(scene.root(), transforms);

    EXPECT_EQ(crate.get<const WorldTransform>()->matrix()[3].x, 11);
    EXPECT_EQ(coins_added, 5);
}

TEST_F(Undo, SaysWhichSystemLastChangedAField) {
    struct Tax : Visitor<Tax, Purse> {
        void apply(Purse& taxed) const { taxed.coins = std::max(taxed.coins - 2, 1); }
    };
    hero.add<Transform>();
    hero.add<Velocity>(glm::vec3{1, 0, 0});
    SystemManager systems{scene};
    systems.add<Tax>();
    systems.add<MovementSystem>();
    systems.start();
    History history{systems};

    for (int frame = 0; frame < 4; ++frame) {
        if (frame == 2) hero.get<Transform>()->translation.y = 1;
        systems.update(1);
    }

    const auto described = [&](Node node, const char* field) {
        const auto change = history.last_change(node, field);
        return change ? history.label(change->step) + " by " + change->author : "never";
    };
    EXPECT_EQ(described(crate, "Purse.coins"), "frame 2 by Tax");
    EXPECT_EQ(described(hero, "Transform"), "frame 4 by MovementSystem");
    EXPECT_EQ(described(hero, "Transform.translation.y"), "frame 3 by ");
    EXPECT_EQ(described(hero, "Transform.scale"), "never");
    history.go_to(1);
    EXPECT_EQ(described(crate, "Purse.coins"), "frame 1 by Tax");
    EXPECT_THAT(error_from([&] { return described(crate, "Purse.cions"); }),
                HasSubstr(R"(no field "cions")"));
}

TEST_F(Undo, TheValueBeforeNamesANodeThatHasGoneOrComeBack) {
    const Ref<Quest> quest = hero.add(Quest{crate, {}, purse});
    History history{scene};
    const auto before = [&] {
        return history.last_change(hero, "Quest.payer").value_or(History::Change{}).before;
    };

    crate.destroy();
    history.commit();
    EXPECT_EQ(before(), "a node that is gone");
    history.undo();
    quest->payer = {};
    history.commit();
    EXPECT_EQ(before(), "/crate");
}

TEST_F(Undo, AChangeCanBeCreditedInMidTraversalAndNoLaterWriteIsLost) {
    History history{scene};
    EXPECT_FALSE(history.has_changes());

    scene.freeze([&] {
        Purse& kept = *purse;
        kept.coins = 6;
        history.credit("the thief");
        kept.gems["ruby"] = 2;
    });

    EXPECT_TRUE(history.has_changes());
    EXPECT_FALSE(history.last_change(crate, "Purse.coins"));
    const History::Change theft = history.last_change(crate, "Purse.coins", true).value_or(History::Change{});
    EXPECT_EQ(std::tie(theft.step, theft.author, theft.before), std::tuple(1U, "the thief", "5"));
    history.commit();
    history.undo();
    history.redo();
    EXPECT_EQ(purse->gems.size(), 1U);
}

}  // namespace
