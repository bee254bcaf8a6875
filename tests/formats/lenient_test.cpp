// Saves that hold more than the program knows, and files that hold less than it needs.
#include "support/errors.hpp"
#include "support/field_types.hpp"
#include "support/files.hpp"

#include <bough/formats/diff.hpp>
#include <bough/formats/tables.hpp>
#include <bough/query/query.hpp>

#include <gmock/gmock.h>

#include <variant>

namespace {

using namespace bough;
using field_types::Attack;
using support::load_text;
using support::saved;
using testing::HasSubstr;
using testing::Not;

struct Ghost {
    float fright = 0;
    std::uint64_t seed = 0;
    Node haunts;
    glm::vec2 home{};
    std::map<std::string, int> bag;
    std::shared_ptr<const Geometry> outline;
};
BOOST_DESCRIBE_STRUCT(Ghost, (), (fright, seed, haunts, home, bag, outline))

struct Plans {
    std::map<int, std::vector<std::variant<int, Attack>>> by_day;
};
BOOST_DESCRIBE_STRUCT(Plans, (), (by_day))

struct Crate : EntityClass<Transform, RigidBody> {};

class Leniently : public testing::Test {
protected:
    Leniently() {
        const Node house = game.root().create_child("house");
        const Node ghost = house.create_child("ghost");
        ghost.add(Ghost{0.1F, ~std::uint64_t{0}, house, {1, 2}, {{"chain", 2}}, make_cuboid(glm::vec3{1})})
            .set_name("boo");
        ghost.add<RigidBody>();
        house.create_child("cousin").add(Ghost{3, 1, ghost, {}, {}, {}});
        game.add_resource<int>(5);
    }

    std::vector<Node> open(const std::string& file) { return load_text(file, tool.root(), options); }

    Scene game;
    Scene tool;
    std::vector<std::string> warnings;
    LoadOptions options{.on_warning = [this](const std::string& message) { warnings.push_back(message); },
                        .lenient = true};
};

TEST_F(Leniently, ASaveIsRewrittenByteForByteWithoutItsTypes) {
    const support::ScratchFolder folder;
    const Scene by_way_of_gltf;

    open(saved(game.root()));
    save(tool.root(), folder.path() / "a.glb");
    load(folder.path() / "a.glb", by_way_of_gltf.root(),
         {.on_warning = [](const std::string& /*warning*/) {}, .lenient = true});

    EXPECT_EQ(saved(tool.root()), saved(game.root()));
    EXPECT_EQ(saved(by_way_of_gltf.root()), saved(game.root()));
    EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr(R"(unknown component "int")"),
                                               HasSubstr(R"(<input>: unknown component "Ghost")")));
}

TEST_F(Leniently, UnknownFieldsGoBackWhereTheyWere) {
    tool.registry().add<Plans>();
    const std::string components =
        R"({"Plans": {"by_day": [[1, [{"i32": 1}, {"Attack": {"target": null, "fury": [9]}}]]], "owner": "#1"}, "RigidBody": {"mass": 1, "drag": 2, "spin": 0.25}})";

    const Node node = open(R"({"bough": 1, "nodes": [{"id": "#1", "components": )" + components + "}]}")[0];

    EXPECT_THAT(saved(tool.root()), HasSubstr(components));
    EXPECT_THAT(warnings, testing::Contains(HasSubstr(R"(no field "spin" in RigidBody)")));
    node.get<Plans>()->by_day.clear();
    node.remove<RigidBody>();
    EXPECT_THAT(saved(tool.root()), HasSubstr(R"("components": {"Plans": {"by_day": [], "owner": "#1"}}})"));
    node.remove<Unrecognized>();
    EXPECT_THAT(saved(tool.root()), Not(HasSubstr("owner")));
}

TEST_F(Leniently, ReferencesInWhatIsUnknownFollowCopiesAndEndWithTheirNodes) {
    const Node house = open(saved(game.root()))[0];
    clone(house, tool.root()).set_name("copy");
    clone(house, tool.root());
    house.find("ghost").destroy();
    const Scene again{game.registry()};

    load_text(saved(tool.root()), again.root());

    EXPECT_EQ(again.at("/copy/cousin").get<Ghost>()->haunts, again.at("/copy/ghost"));
    EXPECT_FALSE(again.at("/house/cousin").get<Ghost>()->haunts);
}

TEST_F(Leniently, ADiffNamesTheFieldsThatItDoesNotKnow) {
    open(saved(game.root()));
    game.at("/house/cousin").add(Ghost{4, 1, game.at("/house"), {}, {}, {}});
    const Scene later;
    load_text(saved(game.root()), later.root(), options);

    std::vector<std::string> details;
    for (const Difference& difference : diff(tool.root(), later.root())) details.push_back(difference.detail);

    EXPECT_THAT(details,
                testing::ElementsAre("Ghost.fright 3 -> 4", R"(Ghost.haunts "/house/ghost" -> "/house")"));
}

TEST_F(Leniently, AQueryReadsTheTypesThatAreGuessed) {
    open(saved(game.root()));
    std::ostringstream table;

    guess_unrecognized_types(tool);
    write_csv(
        Query{tool,
              "Ghost($g), $g.Ghost.fright < 1 select $g.Ghost.haunts, $g.Ghost.home.y, $g.Ghost.bag.chain"}
            .table(),
        table);

    EXPECT_THAT(table.str(), testing::EndsWith("\n/house,2.0,2\n"));
    EXPECT_EQ(get_component(tool.root(), "int").get<std::int64_t>("value"), 5);
}

TEST_F(Leniently, ATableWarnsThatItLeavesThemOut) {
    open(saved(game.root()));
    std::ostringstream table;
    warnings.clear();

    write_csv(tool.root(), table, {options.on_warning});

    EXPECT_THAT(warnings, testing::Contains(HasSubstr("what a lenient load did not know")));
    EXPECT_THAT(table.str(), Not(HasSubstr("Unrecognized")));
}

TEST_F(Leniently, AWrongValueIsStillAnError) {
    EXPECT_THAT(support::error_from([&] {
                    open(R"({"bough": 1, "nodes": [{"components": {"RigidBody": {"mass": true}}}]})");
                }),
                HasSubstr("expected a number"));
}

TEST(HollowEntities, AreCompletedOnlyIfThatIsAskedFor) {
    Scene scene;
    scene.registry().add<Crate>();
    const support::ScratchFolder folder;
    const std::string file =
        R"({"bough": 1, "nodes": [{"components": {"Crate": {}, "RigidBody": {"mass": 2}}}]})";

    const Node hollow = load_text(file, scene.root())[0];
    const Node whole = load_text(file, scene.root(), {.complete_entities = true})[0];
    const Node row =
        load(folder.write("a.csv", "name,Crate\na,true\n"), scene.root(), {.complete_entities = true})[0];

    EXPECT_FALSE(hollow.has<Transform>());
    EXPECT_TRUE(whole.has<Transform>() && row.has<Transform>() && row.has<RigidBody>());
    EXPECT_EQ(whole.get<RigidBody>()->mass, 2);
}

TEST(LenientTree, ShowsWhatWasNotKnownAsTheFileHasIt) {
    const Scene scene;
    support::load_text(
        R"({"bough": 1, "nodes": [{"components": {"Pet": {"age": 5}, "RigidBody": {"charge": 2}}}]})",
        scene.root(), {.on_warning = [](const std::string& /*message*/) {}, .lenient = true});
    std::ostringstream tree;

    print_tree(scene.root(), tree);

    EXPECT_THAT(tree.str(), testing::HasSubstr(R"(Unrecognized: Pet {"age": 5}, RigidBody.charge 2)"));
}

}  // namespace
