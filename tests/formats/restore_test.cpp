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

void restore_text(const std::string& text, Scene& scene) {
    std::istringstream input{text};
    restore(input, scene);
}

using Restoring = support::HeroAndCrate;

TEST(RandomRestore, GivesTheSavedBytesAndCanBeUndone) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        Scene scene;
        support::RandomEditor editor{scene, seed};
        History history{scene};
        std::vector<std::string> saves;

        for (int round = 0; round < 40; ++round) {
            editor.edit(editor.below(25));
            saves.push_back(saved(scene.root()));
            history.commit();
            const std::string& wanted =
                saves[saves.size() - 1 - editor.below(std::min<std::size_t>(saves.size(), 4))];

            restore_text(wanted, scene);

            ASSERT_EQ(saved(scene.root()), wanted) << "seed " << seed << ", round " << round;
            history.commit();
            history.undo();
            ASSERT_EQ(saved(scene.root()), saves.back()) << "seed " << seed << ", round " << round;
            history.redo();
            ASSERT_EQ(saved(scene.root()), wanted) << "seed " << seed << ", round " << round;
        }
    }
}

TEST_F(Restoring, KeepsHandlesAndResourcesAndNeverRepeatsAnId) {
    const auto score = scene.add_resource<Purse>(7);
    hero.add(Quest{crate, {crate}, purse});
    const std::string file = saved(scene.root());
    score->coins = 99;
    crate.destroy();
    const Node stray = hero.create_child();
    const std::string stray_id = stray.id();

    restore_text(file, scene);

    EXPECT_TRUE(hero && !stray && !crate);
    EXPECT_EQ(score->coins, 7);
    EXPECT_EQ(hero.get<Quest>()->payer.node(), scene.at("/crate"));
    EXPECT_GT(hero.create_child().id(), stray_id);
}

TEST_F(Restoring, EachSystemMeetsAnEventEntityOnceAfterARestoreOrARewind) {
    struct Listener : Visitor<Listener, const OneFrame> {
        using Visitor::Visitor;
        int heard = 0;
        void apply(const OneFrame& /*event*/) { ++heard; }
    };
    struct Shouter : Visitor<Shouter, Purse> {
        void apply(Purse& own, Visit& at) {
            if (std::exchange(own.coins, 0) > 0) at.node().create_child("shout").add<OneFrame>();
        }
    };
    register_builtins(scene.registry());
    SystemManager systems{scene};
    Listener& early = systems.add(Listener{"early"});
    systems.add<Shouter>();
    Listener& late = systems.add(Listener{"late"});
    systems.start();
    History history{systems};
    const auto hear_two_frames = [&] {
        early.heard = late.heard = 0;
        for (int frame = 0; frame < 2; ++frame) systems.update(1);
        return std::pair{early.heard, late.heard};
    };
    systems.update(1);
    const std::string file = saved(scene.root());
    ASSERT_EQ(hear_two_frames(), std::pair(1, 0));

    history.go_to(1);
    EXPECT_EQ(hear_two_frames(), std::pair(1, 0));
    restore_text(file, scene);
    EXPECT_EQ(hear_two_frames(), std::pair(1, 0));
    EXPECT_TRUE(components_of(scene.root()).empty());
}

TEST_F(Restoring, ChangesNothingIfItFails) {
    const std::string file = saved(scene.root());
    purse->coins = 6;
    const std::string changed = saved(scene.root());

    EXPECT_THAT(error_from([&] { restore_text(file.substr(0, file.size() - 9), scene); }),
                HasSubstr("<input>:"));
    scene.freeze([&] {
        EXPECT_THAT(error_from([&] { restore_text(file, scene); }), HasSubstr("during a traversal"));
    });

    EXPECT_EQ(saved(scene.root()), changed);
}

TEST_F(Restoring, OnlyWhatDiffersIsHeardOf) {
    hero.add<Purse>(1);
    hero.add<field_types::Enemy>()->path.goal = crate;
    const auto cache = hero.add<field_types::Cache>(1);
    const std::string file = saved(scene.root());
    purse->coins = 6;
    hero.add<RigidBody>();
    int bodies_removed = 0;
    const Connection watching =
        on_remove<RigidBody>(scene, [&](Node /*node*/, RigidBody& /*body*/) { ++bodies_removed; });
    ChangeReader reader{scene};
    reader.watch_writes<Purse>();
    reader.watch_edits({SceneEdit::Kind::created, SceneEdit::Kind::reordered, SceneEdit::Kind::renamed});
    reader.mark_read();

    restore_text(file, scene);

    const SceneChanges changes = reader.read();
    EXPECT_THAT(changes.written, testing::ElementsAre(crate));
    EXPECT_TRUE(changes.edits.empty());
    EXPECT_EQ(bodies_removed, 1);
    EXPECT_TRUE(cache);
    EXPECT_EQ(hero.get<field_types::Enemy>()->path.goal, crate);
}

TEST_F(Restoring, ReferencesInSharedDataLeadIntoTheScene) {
    using Plan = field_types::Holder<std::shared_ptr<const field_types::Attack>>;
    hero.add(Plan{std::make_shared<field_types::Attack>(field_types::Attack{crate})});

    restore_text(saved(scene.root()), scene);

    EXPECT_EQ(hero.get<Plan>()->field->target, crate);
}

TEST_F(Restoring, EventsOfTheAbandonedGameAreNotRead) {
    EventReader<int> hits;
    hits.listen(scene);
    const std::string file = saved(scene.root());
    publish(scene, 1);

    restore_text(file, scene);
    publish(scene, 2);

    EXPECT_EQ(hits.read(scene), std::vector{2});
}

}  // namespace
