#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace {

using namespace bough;
using support::error_from;
using support::names_of;

namespace people {
struct Likes {};
}  // namespace people
namespace food {
struct Likes {};
}  // namespace food

class Friends : public testing::Test {
protected:
    Scene scene;
    Node club = scene.root().create_child("club");
    Node ann = club.create_child("ann");
    Node bob = club.create_child("bob");
    Node cat = club.create_child("cat");
    Node dan = club.create_child("dan");
};

TEST_F(Friends, ASecondStructOfOneNameIsRefused) {
    relate<people::Likes>(ann, bob);

    EXPECT_EQ(
        error_from([&] { relate<food::Likes>(ann, cat); }),
        R"(cannot define the relation "Likes": another struct has that name; call name_relation for one of them before its first use)");
    EXPECT_EQ(names_of(targets<people::Likes>(ann)), "bob");
}

TEST_F(Friends, ASecondStructCanBeGivenAnotherName) {
    name_relation<food::Likes>(scene.registry(), "Eats");

    relate<people::Likes>(ann, bob);
    relate<food::Likes>(ann, cat);

    EXPECT_EQ(names_of(targets(ann, "Likes")), "bob");
    EXPECT_EQ(names_of(targets(ann, "Eats")), "cat");
    EXPECT_EQ(error_from([&] { name_relation<food::Likes>(scene.registry(), "Cooks"); }),
              R"(cannot define the relation "Cooks": its struct already stands for "Eats")");
}

TEST_F(Friends, StructsKeepTheirNamesThroughALoad) {
    name_relation<food::Likes>(scene.registry(), "Eats");
    relate<people::Likes>(ann, bob);
    relate<food::Likes>(ann, cat);
    std::stringstream file;
    save(club, file);

    const Node copy = load(file, scene.root()).at(0).find("ann");

    EXPECT_EQ(names_of(targets<food::Likes>(copy)), "cat");
    EXPECT_THAT(error_from([&] { name_relation<int>(scene.registry(), "Likes"); }),
                testing::HasSubstr("another struct"));
}

TEST_F(Friends, EveryEndOfASymmetricRelationKeepsItsOrderInAFileAndAClone) {
    define_relation(scene.registry(), "Knows", {.symmetric = true});
    for (const auto& [a, b] :
         {std::pair{dan, cat}, {ann, dan}, {bob, cat}, {ann, bob}, {cat, cat}, {ann, cat}})
        relate(a, "Knows", b);
    const auto lists = [](Node top) {
        std::string text;
        for (const Node member : top.children()) text += names_of(targets(member, "Knows")) + ';';
        return text;
    };
    const std::string expected = "dan bob cat;cat ann;dan bob cat ann;cat ann;";
    std::stringstream file;
    std::stringstream gltf;
    save(club, file);
    write_glb(club, gltf);
    const Scene other;

    EXPECT_EQ(lists(club), expected);
    EXPECT_EQ(lists(load(file, other.root()).at(0)), expected);
    EXPECT_EQ(lists(load(gltf, other.root()).at(0)), expected);
    EXPECT_EQ(lists(clone(club, scene.root())), expected);
}

TEST_F(Friends, ACloneIntoAnotherSceneKeepsItsStructsApart) {
    relate<people::Likes>(ann, bob);
    Scene other;
    define_relation<food::Likes>(other.registry());

    EXPECT_THAT(error_from([&] { clone(club, other.root()); }), testing::HasSubstr("another struct"));
    name_relation<people::Likes>(other.registry(), "Fancies");
    const Node copy = clone(club, other.root()).find("ann");

    EXPECT_EQ(names_of(targets<people::Likes>(copy)), "bob");
    EXPECT_TRUE(targets<food::Likes>(copy).empty());
}

}  // namespace
