#include "support/both_paths.hpp"
#include "support/errors.hpp"
#include "support/probes.hpp"

#include <gmock/gmock.h>

#include <map>
#include <memory>
#include <optional>
#include <variant>

namespace {

using namespace bough;
using namespace support;
using testing::HasSubstr;

struct Aim {
    Node sight;
    Node depot;
    std::vector<Node> trail;
    std::optional<Ref<Count>> ammunition;
};
BOOST_DESCRIBE_STRUCT(Aim, (), (sight, depot, trail, ammunition))

struct Label {
    std::string text;
    std::map<std::string, std::vector<int>> notes{};
    std::optional<std::string> more{};
    std::function<int()> action{};
};
struct Branch {
    std::vector<Branch> twigs;
};
struct Sack {
    int size = 0;
    std::vector<std::unique_ptr<int>> items;
};
struct Chest : Visitable<Chest> {
    std::vector<std::unique_ptr<int>> items;
};
struct Motto : Visitable<Motto> {
    static constexpr bool copyable = true;
    std::string text;
};
struct Brittle {
    static constexpr bool copyable = true;
    std::shared_ptr<int> counted;
    bool breaks;

    Brittle(std::shared_ptr<int> token, bool fragile) : counted{std::move(token)}, breaks{fragile} {}
    Brittle(Brittle&&) noexcept = default;
    Brittle(const Brittle& other) : counted{other.counted}, breaks{other.breaks} {
        if (breaks) throw Error("it broke");
    }
};
// Each of these claims to be copyable, and is not.
using Items = std::vector<std::unique_ptr<int>>;
struct HalfDescribed : Visitable<HalfDescribed> {
    int size = 0;
    Items items;
};
BOOST_DESCRIBE_STRUCT(HalfDescribed, (), (size))
struct BehindAnArray {
    float numbers[64];  // NOLINT(modernize-avoid-c-arrays)
    Items items;
};
struct InAVariant {
    using value_type = int;
    int copyable = 0;
    std::variant<int, Items> items;
};

struct Unknown;
struct Watcher : std::vector<int> {
    std::optional<std::reference_wrapper<Unknown>> watched;
};
struct Leash {
    Node dog;
};
struct Friends {
    std::map<std::string, Leash> by_name;
};
BOOST_DESCRIBE_STRUCT(Friends, (), (by_name))

class Cloning : public BothPaths {
protected:
    Cloning() { turret.add<Aim>(sight, depot, std::vector{barrel, depot}, barrel.get<Count>()); }

    Node depot = counted_child(root, "depot");
    Node turret = counted_child(root, "turret", 1);
    Node barrel = counted_child(turret, "barrel", 2);
    Node sight = counted_child(barrel, "sight", 3);
    Node base = counted_child(turret, "base", 4);
};
RUN_ON_BOTH_PATHS(Cloning);

TEST_P(Cloning, KeepsNamesOrderAndValuesButSharesNothing) {
    base.move_before(barrel);
    turret.set_id("t");
    barrel.get<Count>().set_name("rounds");

    const Node copy = clone(turret, depot);
    barrel.get<Count>()->value = 9;

    EXPECT_EQ(visited(depot), "depot turret base barrel sight");
    EXPECT_EQ(copy.find("barrel").get<Count>()->value, 2);
    EXPECT_EQ(copy.find("barrel").get<Count>().name(), "rounds");
    EXPECT_EQ(scene.find_id("t"), turret);
}

TEST_P(Cloning, ATurretAimsWithItsOwnSightAndUsesTheSameDepot) {
    const Node copy = clone(turret, root);

    const Aim aim = *copy.get<Aim>();
    EXPECT_EQ(aim.sight, copy.find("barrel/sight"));
    EXPECT_EQ(aim.depot, depot);
    EXPECT_EQ(aim.trail, (std::vector{copy.find("barrel"), depot}));
    EXPECT_EQ(aim.ammunition, copy.find("barrel").get<Count>());
    EXPECT_EQ(turret.get<Aim>()->sight, sight);
}

TEST_P(Cloning, IntoAnotherSceneKeepsIdsAndTypeNamesAndDropsOutsideReferences) {
    const Scene other;
    scene.registry().add<Count>("Tally");
    turret.set_id("t");

    const Node copy = clone(turret, other.root());

    EXPECT_EQ(other.find_id("t"), copy);
    EXPECT_EQ(copy.get<Count>().type(), "Tally");
    EXPECT_EQ(copy.get<Aim>()->sight, other.find("/turret/barrel/sight"));
    EXPECT_EQ(copy.get<Aim>()->depot, Node{});
}

TEST_P(Cloning, UnderItselfAndInATraversalCopiesWhatWasThere) {
    EXPECT_EQ(during_traversal(turret, [&] { clone(turret, sight); }), "turret barrel sight base");

    EXPECT_EQ(visited(turret), "turret barrel sight turret barrel sight base base");
}

TEST_P(Cloning, CopiesUndescribedStructsThatAreSafeToCopy) {
    base.add<Label>("fragile").node().add<Branch>(std::vector<Branch>(2)).node().add<Motto>()->text = "up";

    base.add<Watcher>()->push_back(4);

    const Node copy = clone(base, root);

    EXPECT_EQ(copy.get<Label>()->text, "fragile");
    EXPECT_EQ(copy.get<Branch>()->twigs.size(), 2U);
    EXPECT_EQ(copy.get<Motto>()->text, "up");
    EXPECT_EQ(copy.get<Watcher>()->back(), 4);
}

TEST_P(Cloning, RefusesWhatItCannotCopyOrRemapAndLeavesNothing) {
    const std::size_t before = scene.size();
    const auto refusal = [&]<class T>(T component) {
        sight.add(std::move(component));
        std::string message = error_from([&] { clone(turret, root); });
        sight.remove<T>();
        return message;
    };

    EXPECT_THAT(refusal(Sack{}),
                HasSubstr(R"(cannot clone the Sack of "/turret/barrel/sight": it cannot be copied)"));
    for (const std::string& message :
         {refusal(HalfDescribed{}), refusal(BehindAnArray{}), refusal(InAVariant{})})
        EXPECT_THAT(message, HasSubstr("it cannot be copied"));
    EXPECT_THAT(refusal(Chest{}), HasSubstr("it cannot be copied"));
    EXPECT_THAT(refusal(std::make_unique<int>()), HasSubstr("it cannot be copied"));
    EXPECT_THAT(refusal(Leash{}), HasSubstr("Leash holds a Node or a Ref"));
    EXPECT_THAT(refusal(Friends{}), HasSubstr("holds a Node or a Ref"));
    EXPECT_EQ(scene.size(), before);
}

TEST_P(Cloning, ACopyConstructorThatThrowsLeavesNoCopyBehind) {
    const auto copies = std::make_shared<int>();
    for (const Node node : {turret, barrel, sight}) node.add<Brittle>(copies, node == sight);

    EXPECT_THAT(error_from([&] { clone(turret, root); }), HasSubstr("broke"));

    EXPECT_EQ(copies.use_count(), 4);
    EXPECT_EQ(visited(root), "depot turret barrel sight base");
}

TEST_P(Cloning, InstancesOfASwitchedOffPrefabAreOnAndTakeTheirOverrides) {
    turret.set_enabled(false);

    const Node east = instantiate(turret, root, "east", Weight{8}, Override{"barrel/sight", Count{30}});
    const Node plain = instantiate(turret, root);

    EXPECT_EQ(visited(root), "depot east barrel sight base turret barrel sight base");
    EXPECT_EQ(east.get<Weight>()->grams, 8);
    EXPECT_EQ(east.get<Aim>()->sight.get<Count>()->value, 30);
    EXPECT_EQ(plain.get<Aim>()->sight.get<Count>()->value, 3);
    EXPECT_FALSE(clone(turret, root).enabled());
}

TEST_P(Cloning, ManyInstancesKeepTheirPathsQuick) {
    Node last;
    for (int i = 0; i < 30'000; ++i) ASSERT_EQ(scene.find((last = instantiate(base, depot)).path()), last);

    EXPECT_EQ(last.path(), "/depot/base[29999]");
}

TEST_P(Cloning, AnOverrideOfAMissingNodeLeavesNoInstance) {
    const std::size_t before = scene.size();

    EXPECT_THAT(error_from([&] { instantiate(turret, root, Override{"barel", Count{}}); }),
                HasSubstr(R"(cannot override "barel")"));
    EXPECT_THAT(error_from([&] { instantiate(turret, root, Override{"/depot", Count{}}); }),
                HasSubstr("cannot override"));
    EXPECT_EQ(scene.size(), before);
}

}  // namespace
