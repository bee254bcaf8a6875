// Questions about paths. The long ones would take hours if each row made a search of its own.
#include "support/small_stack.hpp"

#include <bough/bough.hpp>
#include <bough/query/query.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <bitset>
#include <numeric>
#include <random>
#include <set>

namespace {

using namespace bough;

class LongPaths : public testing::Test {
protected:
    static constexpr std::size_t length = 200'000;

    LongPaths() {
        define_component(scene.registry(), "Stop", {});
        define_component(scene.registry(), "Goal", {});
        define_relation(scene.registry(), "Next");
        define_relation(scene.registry(), "Beside", {.symmetric = true});
    }

    void add_chain(const std::string& relation, std::size_t nodes = length) {
        for (std::size_t i = 0; i < nodes; ++i) {
            add_component(stops.emplace_back(scene.root().create_child()), "Stop");
            if (i > 0) relate(stops[stops.size() - 2], relation, stops.back());
        }
    }

    std::size_t matches(std::string_view text) const {
        std::size_t rows = 0;
        support::on_small_stack([&] { Query{scene, text}.each([&](const Match& /*match*/) { ++rows; }); });
        return rows;
    }

    Scene scene;
    std::vector<Node> stops;
};

TEST_F(LongPaths, NoNodeOfAChainIsOnACycle) {
    add_chain("Next");

    EXPECT_EQ(matches("Next+($a, $a)"), 0U);
    EXPECT_EQ(matches("Stop($a), !Next+($a, $a)"), length);
    EXPECT_EQ(matches("Stop($a), ?Next+($b, $b)"), length);
}

TEST_F(LongPaths, EveryNodeOfARingOfAMillionIsOnACycle) {
    add_chain("Next", 1'000'000);
    relate(stops.back(), "Next", stops.front());

    EXPECT_EQ(matches("Next+($a, $a)"), 1'000'000U);
}

TEST_F(LongPaths, TheWayIntoARingIsNotOnIt) {
    add_chain("Next");
    relate(stops.back(), "Next", stops[length - 1000]);

    EXPECT_EQ(matches("Stop($a), Goal($a) || Next+($a, $a)"), 1000U);
    EXPECT_EQ(matches("Next($a, $b), Next+($b, $a)"), 1000U);
}

TEST_F(LongPaths, ASymmetricRelationLeadsBackButNotToAnotherChain) {
    add_chain("Beside", length / 2);
    add_chain("Beside", length / 2);
    for (std::size_t i = 0; i < length; ++i) relate(stops[i], "Next", stops[(i + length / 2) % length]);

    EXPECT_EQ(matches("Beside+($a, $a)"), length);
    EXPECT_EQ(matches("Next($a, $b), !Beside+($a, $b)"), length);
}

TEST_F(LongPaths, AncestorsAreToldFromDescendantsInADeepTree) {
    Node parent = scene.root().create_child();
    for (std::size_t i = 0; i < length; ++i) parent = parent.create_child();

    EXPECT_EQ(matches("ChildOf+($a, $a)"), 0U);
    EXPECT_EQ(matches("ChildOf($a, $b), !ChildOf+($a, $b)"), 0U);
    EXPECT_EQ(matches("ChildOf($a, $b), !ChildOf+($b, $a)"), length);
}

TEST_F(LongPaths, EveryRowMayAskForTheSameGoalWherePathsForkAndMerge) {
    add_chain("Next");
    for (std::size_t i = 2; i < length; ++i) relate(stops[i - 2], "Next", stops[i]);
    const Node goal = scene.root().create_child("goal");
    add_component(goal, "Goal");
    relate(scene.root().create_child(), "Next", goal);

    EXPECT_EQ(matches("Goal($b), Stop($a), !Next+($a, $b)"), length);
    EXPECT_EQ(matches("Stop($a), !Next+($a, goal)"), length);
}

constexpr std::size_t graph_size = 24;
using LinkMatrix = std::vector<std::bitset<graph_size>>;
enum class GraphKind : std::uint8_t { no_forks, no_merges, symmetric, any };

/// Links the nodes by `Next`. Returns which leads to which, by Warshall's algorithm.
LinkMatrix link_at_random(const std::vector<Node>& nodes, GraphKind kind, std::mt19937& random) {
    LinkMatrix leads(graph_size);
    for (std::size_t i = 0; i < (kind == GraphKind::any ? 3 * graph_size / 2 : graph_size - 2); ++i) {
        const std::size_t a = kind == GraphKind::no_forks ? i : random() % graph_size;
        const std::size_t b = kind == GraphKind::no_merges ? i : random() % graph_size;
        relate(nodes[a], "Next", nodes[b]);
        leads[a].set(b);
        if (kind == GraphKind::symmetric) leads[b].set(a);
    }
    for (std::size_t via = 0; via < graph_size; ++via) {
        for (auto& row : leads) {
            if (row[via]) row |= leads[via];
        }
    }
    return leads;
}

/// Every pair is asked about, in random order, so that few answers come from the previous row's search.
TEST(RandomPaths, AgreeWithWarshallsAlgorithm) {
    for (unsigned seed = 0; seed < 120; ++seed) {
        std::mt19937 random{seed};
        const auto kind = static_cast<GraphKind>(seed % 4);
        Scene scene;
        define_relation(scene.registry(), "Next", {.symmetric = kind == GraphKind::symmetric});
        for (const char* end : {"From", "To"}) define_relation(scene.registry(), end);
        std::vector<Node> nodes(graph_size);
        for (Node& node : nodes) node = scene.root().create_child();
        const LinkMatrix leads = link_at_random(nodes, kind, random);

        std::vector<std::size_t> pairs(graph_size * graph_size);
        std::iota(pairs.begin(), pairs.end(), 0);
        std::ranges::shuffle(pairs, random);
        std::set<std::string> unconnected;
        for (const std::size_t pair : pairs) {
            const Node question = scene.root().create_child(std::to_string(pair));
            relate(question, "From", nodes[pair / graph_size]);
            relate(question, "To", nodes[pair % graph_size]);
            if (!leads[pair / graph_size][pair % graph_size]) unconnected.insert(question.name());
        }

        std::set<std::string> found;
        Query{scene, "From($q, $a), To($q, $b), !Next+($a, $b)"}.each(
            [&](const Match& match) { found.insert(match.node("$q").name()); });

        ASSERT_EQ(found, unconnected) << "seed " << seed;
    }
}

}  // namespace
