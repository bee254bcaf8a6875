#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

#include <array>
#include <sstream>

namespace {

using namespace bough;
using support::Count;
using support::error_from;
using support::names_of;
using support::Weight;
using testing::ElementsAre;
using Kind = SceneEdit::Kind;

class Feed : public support::BothPaths {
protected:
    void watch_all() {
        reader.watch_edits({Kind::created, Kind::destroyed, Kind::added, Kind::removed, Kind::reparented,
                            Kind::reordered, Kind::renamed, Kind::switched, Kind::related, Kind::unrelated});
    }

    /// Such as "added ann Count".
    std::vector<std::string> edits() {
        constexpr std::array verbs{"created",   "destroyed", "added",    "removed", "reparented",
                                   "reordered", "renamed",   "switched", "related", "unrelated"};
        std::vector<std::string> lines;
        for (const SceneEdit& edit : reader.read().edits) {
            std::string& line = lines.emplace_back(verbs.at(static_cast<std::size_t>(edit.kind)));
            for (const Node node : {edit.node, edit.other}) {
                if (node != Node{}) support::append(line, !node ? "?" : node == root ? "/" : node.name());
            }
            if (edit.type != nullptr) support::append(line, edit.type->name);
            if (!edit.relation.empty()) support::append(line, std::string{edit.relation});
        }
        return lines;
    }

    std::string written() { return names_of(reader.read().written); }

    Node ann = support::counted_child(root, "ann");
    Node bob = support::counted_child(root, "bob");
    ChangeReader reader{scene};
};
RUN_ON_BOTH_PATHS(Feed);

TEST_P(Feed, TellsOfEachKindOfEditInOrder) {
    define_relation(scene.registry(), "Owns", {.exclusive = true});
    watch_all();

    const Node cat = ann.create_child("cat");
    cat.add<Weight>();
    cat.set_parent(root);
    cat.move_before(ann);
    cat.set_id("tom");
    ann.get<Count>().set_name("lives");
    relate(ann, "Owns", bob);
    relate(ann, "Owns", cat);
    bob.set_enabled(false);
    cat.remove<Weight>();

    EXPECT_THAT(edits(), ElementsAre("created cat ann", "added cat Weight", "reparented cat ann",
                                     "reordered cat /", "renamed cat", "renamed ann Count",
                                     "related ann bob Owns", "unrelated ann bob Owns", "related ann cat Owns",
                                     "added bob Disabled", "switched bob", "removed cat Weight"));
    EXPECT_THAT(edits(), ElementsAre());
}

TEST_P(Feed, TellsOfADestroyedSubtreeLeavesFirst) {
    const Node cat = ann.create_child("cat");
    watch_all();

    ann.destroy();

    const std::vector<SceneEdit> told = reader.read().edits;
    ASSERT_EQ(told.size(), 2U);
    EXPECT_EQ(std::tuple(told[0].kind, told[0].node, told[0].other), std::tuple(Kind::destroyed, cat, ann));
    EXPECT_EQ(std::tuple(told[1].kind, told[1].node, told[1].other), std::tuple(Kind::destroyed, ann, root));
}

TEST_P(Feed, SaysNothingOfEditsThatChangeNothing) {
    define_relation(scene.registry(), "Likes");
    relate(ann, "Likes", bob);
    watch_all();

    bob.set_parent(root);
    ann.move_before(bob);
    ann.add<Count>(3);
    ann.set_name("ann");
    ann.remove<Weight>();
    relate(ann, "Likes", bob);
    unrelate(bob, "Likes", ann);

    EXPECT_THAT(edits(), ElementsAre());
}

TEST_P(Feed, TellsOfAWaitingEditWhenItTakesEffect) {
    watch_all();

    scene.freeze([&] {
        bob.set_parent(ann);
        ann.add<Weight>();
        EXPECT_THAT(edits(), ElementsAre("added ann Weight"));
    });

    EXPECT_THAT(edits(), ElementsAre("reparented bob /"));
}

TEST_P(Feed, TellsOfNodesThatAreSpawnedClonedOrLoaded) {
    struct Crate : EntityClass<Weight> {};
    reader.watch_edits({Kind::created});
    reader.watch_edits<Weight>({Kind::added});
    std::istringstream file{R"({"bough": 1, "nodes": [{"name": "cat"}]})"};

    spawn_many<Crate>(bob, 1).front().set_name("box");
    clone(bob, ann);
    load(file, ann);

    EXPECT_THAT(edits(), ElementsAre("created box bob", "added box Weight", "created bob ann",
                                     "created box bob", "added box Weight", "created cat ann"));
}

TEST_P(Feed, CountsWhatIsThereAsWrittenAndThenOnlyMutableAccess) {
    reader.watch_writes<Count>();
    EXPECT_EQ(written(), "ann bob");

    support::visited(root);
    scene.each<const Count>([](const Count& /*count*/) {});
    EXPECT_EQ(ann.get<const Count>()->value, 0);
    EXPECT_EQ(written(), "");

    bob.get<Count>()->value = 1;
    EXPECT_EQ(written(), "bob");
    scene.each<Count>([](Count& /*count*/) {});
    EXPECT_EQ(written(), "ann bob");
    ann.remove<Count>();
    bob.destroy();
    EXPECT_EQ(written(), "ann");
}

TEST_P(Feed, WatchesATypeThatTheSceneHasYetToUse) {
    reader.watch_writes<Weight>();
    EXPECT_EQ(written(), "");

    bob.add<Weight>();

    EXPECT_EQ(written(), "bob");
}

TEST_P(Feed, LetsEachReaderGoAtItsOwnPace) {
    ChangeReader slow{scene};
    for (ChangeReader* each : {&reader, &slow}) {
        each->watch_writes<Count>();
        each->watch_edits({Kind::renamed});
        each->mark_read();
    }

    ann.get<Count>()->value = 1;
    ann.set_name("anna");
    reader.read();
    bob.get<Count>()->value = 1;

    EXPECT_EQ(written(), "bob");
    const SceneChanges late = slow.read();
    EXPECT_EQ(names_of(late.written), "anna bob");
    EXPECT_EQ(late.edits.size(), 1U);
}

TEST_P(Feed, KeepsAWriteWhileTheRowsAreRearranged) {
    reader.watch_writes<Count>();
    reader.mark_read();
    const Node late = support::counted_child(ann, "late");

    for (int i = 0; i < 3000; ++i) root.create_child().destroy();
    for (int i = 0; i < 300; ++i) support::visited(root);

    EXPECT_THAT(reader.read().written, ElementsAre(late));
}

TEST_P(Feed, TellsAReaderThatFellBehindToLookAtEverything) {
    ChangeReader lossless{scene};
    lossless.never_fall_behind();
    lossless.watch_edits({Kind::renamed});
    reader.watch_edits({Kind::renamed});

    for (int i = 0; i < 2000; ++i) ann.set_name(std::to_string(i));

    const SceneChanges changes = reader.read();
    EXPECT_TRUE(changes.fell_behind);
    EXPECT_TRUE(changes.edits.empty());
    EXPECT_EQ(lossless.read().edits.size(), 2000U);
    bob.set_name("rob");
    EXPECT_THAT(edits(), ElementsAre("renamed rob"));
}

TEST_P(Feed, FollowsAMovedSceneAndOutlivesIt) {
    reader.watch_edits({Kind::renamed});
    {
        const Scene moved = std::move(scene);
        ann.set_name("anna");
        EXPECT_THAT(edits(), ElementsAre("renamed anna"));
    }

    EXPECT_EQ(error_from([&] { reader.read(); }),
              "cannot use this ChangeReader: its scene has been destroyed");
}

TEST_P(Feed, KeepsTheBuiltInSystemsRightWhenTheyFallBehind) {
    ann.add<Transform>(glm::vec3{1, 0, 0});
    bob.add<Transform>(glm::vec3{2, 0, 0});
    const Node cat = ann.create_child().add<Transform>().node();
    traverse(root, TransformSystem{});

    for (int i = 0; i <= 3000; ++i) cat.set_parent(i % 2 == 0 ? bob : ann);
    traverse(root, TransformSystem{});

    EXPECT_EQ(cat.get<const WorldTransform>()->position().x, 2);
}

struct Asker {
    std::function<void(Count&)> work;
};
struct AsksAsVisitor : Visitor<AsksAsVisitor, Count>, Asker {
    void apply(Count& count) const { work(count); }
};
struct AsksWithHooks : Visitor<AsksWithHooks, Count>, Asker {
    void enter(Visit& /*at*/) const {}
    void apply(Count& count) const { work(count); }
};
struct AsksIfChanged : EntitySystem<AsksIfChanged, Changed<Count>>, Asker {
    void process_entity(Count& count) const { work(count); }
};

TEST_P(Feed, KeepsAHandlersWriteThoughTheHandlerHadTheFeedReadFirst) {
    bob.add<Weight>();
    reader.watch_writes<Count>();
    const auto work = [&](Count& count) {
        reader.read();
        ++count.value;
    };
    const auto run = [&](auto system) {
        system.work = work;
        traverse(bob, system);
        return written();
    };

    EXPECT_EQ(run(AsksAsVisitor{}), "bob");
    EXPECT_EQ(run(AsksWithHooks{}), "bob");
    EXPECT_EQ(run(AsksIfChanged{}), "bob");
    scene.each<Count, With<Weight>>(work);
    EXPECT_EQ(written(), "bob");
    const Connection greeting = on_add<Count>(scene, [&](Node /*node*/, Count& count) { work(count); });
    support::counted_child(root, "cat");
    EXPECT_EQ(written(), "cat");
}

TEST_P(Feed, AReaderThatIsMovedKeepsWhatItHadAndWhatItWatches) {
    reader.watch_edits({Kind::renamed});
    ann.set_name("anne");

    ChangeReader moved{std::move(reader)};
    bob.set_name("bobby");
    reader = std::move(moved);

    EXPECT_THAT(edits(), ElementsAre("renamed anne", "renamed bobby"));
}

}  // namespace
