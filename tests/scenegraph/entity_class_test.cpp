#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <stdexcept>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

struct Person {
    std::string name = "nobody";
};
struct Frozen {};
struct Player : EntityClass<Weight, Person> {};
struct Ball : EntityClass<Weight> {};
struct Ghost : EntityClass<Frozen> {};

struct Fussy {
    static inline int allowed = 0;
    Fussy() {
        if (allowed-- == 0) throw std::runtime_error("enough");
    }
};
struct Crowd : EntityClass<Person, Fussy> {};

class EntityClasses : public BothPaths {};
RUN_ON_BOTH_PATHS(EntityClasses);

TEST_P(EntityClasses, SpawnTakesANameAndValuesInAnyOrderAndDefaultsTheRest) {
    const Node ann = spawn<Player>(root, Person{"Ann"}, "ann", Weight{7});
    const Node other = spawn<Player>(ann);

    EXPECT_EQ(ann.path(), "/ann");
    EXPECT_EQ(ann.get<Person>()->name, "Ann");
    EXPECT_EQ(ann.get<Weight>()->grams, 7);
    EXPECT_TRUE(other.has<Player>());
    EXPECT_EQ(other.get<Person>()->name, "nobody");
}

TEST_P(EntityClasses, ComeInTheOrderAskedForAndThenInThatOfCreation) {
    const Node early = spawn<Ball>(root, "early");
    spawn<Ball>(root, "b1").set_id("first");
    spawn<Player>(root, "p1");
    spawn<Ball>(early, "b2").set_parent(root);
    early.destroy();
    spawn<Ball>(root, "b3").move_before(root.find("b1"));  // In a reused slot, and first in the tree.
    for (int i = 0; i < 300; ++i) visited(root);           // Rearranges the rows.

    EXPECT_EQ(names_of(entities_of<Player, Ball>(scene)), "p1 b1 b2 b3");
    EXPECT_EQ(names_of(entities_of<Ball, Player, Ball>(scene)), "b1 b2 b3 p1");
    EXPECT_EQ(names_of(entities_with<Weight>(scene)), "b1 p1 b2 b3");
    EXPECT_EQ(names_of(entities_with<Weight, Without<Person>>(scene)), "b1 b2 b3");
}

TEST_P(EntityClasses, OneWithoutEntitiesGivesAnEmptyRange) { EXPECT_TRUE(entities_of<Ghost>(scene).empty()); }

TEST_P(EntityClasses, FlagsTakeNoSpace) {
    const std::vector<Node> ghosts = spawn_many<Ghost>(root, 200);

    EXPECT_EQ(&*ghosts.front().get<Frozen>(), &*ghosts.back().get<Frozen>());
}

TEST_P(EntityClasses, SpawnManyCopiesTheValuesAndThenCallsTheFunction) {
    for (const Node node : spawn_many<Player>(root, 30)) node.destroy();  // Leaves slots and holes.
    spawn<Player>(root, Weight{-1});

    const std::vector<Node> many = spawn_many<Player>(
        root, 200, Person{"twin"},
        [](std::size_t i, Weight& weight, Person&) { weight.grams = static_cast<int>(i); });

    int sum = 0;
    scene.each<const Weight, const Person>([&](const Weight& weight, const Person&) { sum += weight.grams; });
    EXPECT_EQ(sum, 199 * 200 / 2 - 1);
    EXPECT_EQ(many[150].get<Person>()->name, "twin");
    EXPECT_EQ(many[150].next_sibling(), many[151]);
    EXPECT_EQ(scene.find_id(many[150].id()), many[150]);
    EXPECT_EQ(scene.find(many[199].path()), many[199]);
    EXPECT_TRUE(spawn_many<Player>(root, 0).empty());
}

TEST_P(EntityClasses, ASpawnThatThrowsLeavesNothing) {
    const std::size_t before = scene.size();

    Fussy::allowed = 0;
    EXPECT_THROW(spawn<Crowd>(root), std::runtime_error);
    EXPECT_THROW(spawn_many<Ball>(root, 100, [](std::size_t, Weight&) { throw std::runtime_error("no"); }),
                 std::runtime_error);
    EXPECT_THAT(error_from([&] { spawn_many<Ball>(root, ~std::size_t{0}); }), HasSubstr("full"));

    EXPECT_EQ(scene.size(), before);
    EXPECT_TRUE(entities_with<Person>(scene).empty());
    EXPECT_TRUE(entities_with<Weight>(scene).empty());
}

TEST_P(EntityClasses, ThoseSpawnedInATraversalAreListedButNotVisited) {
    spawn<Ball>(root);
    int visits = 0;

    scene.each<Weight>([&](Weight&) {
        ++visits;
        spawn_many<Ball>(root, 100);
        scene.each<Weight>([&](Weight&) { ++visits; });
        EXPECT_EQ(entities_of<Ball>(scene).size(), 101U);
    });

    EXPECT_EQ(visits, 2);
}

TEST_P(EntityClasses, QueuingTheSecondOfTwoEqualsTwiceDeletesItOnce) {
    spawn<Ball>(root, "first", Weight{1});
    const Node second = spawn<Ball>(root, "second", Weight{1});
    DeleteBuffer buffer;

    buffer.queue(second);
    buffer.queue(second);
    EXPECT_TRUE(second);
    buffer.purge();
    spawn<Ball>(root, "third", Weight{1});
    buffer.purge();

    EXPECT_EQ(names_of(entities_of<Ball>(scene)), "first third");
}

TEST_P(EntityClasses, DestroyAllCopesWithAncestorsAndRefusesTheRootFirst) {
    const Node parent = spawn<Ball>(root);
    const Node child = spawn<Ball>(parent);

    EXPECT_THAT(error_from([&] { destroy_all(std::vector{child, root}); }), HasSubstr("root"));
    EXPECT_TRUE(child);
    destroy_all(entities_of<Ball>(scene));

    EXPECT_FALSE(parent);
}

TEST_P(EntityClasses, ResourcesBelongToOneScene) {
    const Scene other;

    scene.add_resource<Weight>(3);
    scene.resource<Weight>()->grams += 1;

    EXPECT_EQ(scene.resource<const Weight>()->grams, 4);
    EXPECT_FALSE(other.try_resource<Weight>());
    EXPECT_EQ(
        error_from([&] { other.resource<Weight>(); }),
        "cannot get the resource Weight: the scene has none; call add_resource first, or use try_resource");
}

}  // namespace
