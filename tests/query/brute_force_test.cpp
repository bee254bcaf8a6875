// Random queries on random scenes, against trying every assignment of nodes to variables.
#include <bough/bough.hpp>
#include <bough/query/query.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <set>

namespace {

using namespace bough;

constexpr int none = -1;
constexpr int variable_count = 4;  // The last is for an optional term.
using Assignment = std::array<int, variable_count>;
using Links = std::set<std::pair<int, int>>;

struct Formula {
    std::string text;
    std::function<bool(const Assignment&)> holds;
};

class RandomWorld {
public:
    explicit RandomWorld(unsigned seed) : random_{seed} {
        const int count =
            3 + below(seed % 10 == 0 ? 22 : 6);  // Some are large enough to fill several batches.
        for (const char* type : {"A", "B"}) define_component(scene.registry(), type, {{"n", "i32"}});
        define_relation(scene.registry(), "R");
        define_relation(scene.registry(), "S", {.symmetric = true});
        const Node doomed = scene.root().create_child();
        for (int node = 0; node < count; ++node) {
            const int parent = below(node + 1) - 1;
            nodes.push_back(
                (parent == none ? scene.root() : nodes[parent]).create_child("n" + std::to_string(node)));
            if (parent != none) links_["ChildOf"].emplace(node, parent);
            relate(nodes.back(), "R", doomed);
            for (const char* type : {"A", "B"}) {
                if (below(3) > 0) add_component(nodes.back(), type).set("n", numbers_[type][node] = below(4));
            }
        }
        for (int i = below(3 * count); i > 0; --i) {
            const auto [a, b] = std::pair{below(count), below(count)};
            const std::string relation = below(2) == 0 ? "R" : "S";
            relate(nodes[a], relation, nodes[b]);
            links_[relation].emplace(a, b);
            if (relation == "S") links_[relation].emplace(b, a);
        }
        doomed.destroy();  // Leaves gaps in the lists.
        for (const std::string relation : {"R", "S", "ChildOf"})
            links_[relation + '+'] = closure(links_[relation]);
    }

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

    /// A positive atom with that variable in it, and perhaps one below `others`.
    Formula binding(int variable, int others) {
        if (below(3) == 0) {
            const std::string type = below(2) == 0 ? "A" : "B";
            return {type + '(' + name(variable) + ')', [this, type, variable](const Assignment& at) {
                        return numbers_[type].contains(at[variable]);
                    }};
        }
        const std::string relation =
            std::array{"R", "S", "ChildOf"}[below(3)] + std::string(below(3) == 0 ? 1 : 0, '+');
        const int kind = below(5);
        const int other = kind == 0 ? below(static_cast<int>(nodes.size())) : below(others);
        const std::string other_text =
            kind > 1 ? name(other) : std::array{nodes[other % nodes.size()].name(), std::string{"_"}}[kind];
        const bool first = below(2) == 0;
        return {relation + '(' +
                    (first ? name(variable) + ", " + other_text : other_text + ", " + name(variable)) + ')',
                [=, this](const Assignment& at) {
                    return std::ranges::any_of(links_[relation], [&](std::pair<int, int> link) {
                        if (!first) std::swap(link.first, link.second);
                        return link.first == at[variable] &&
                               (kind == 1 || link.second == (kind == 0 ? other : at[other]));
                    });
                }};
    }

    /// Anything at all about the variables below `count`.
    Formula test(int count) {
        const int a = below(count);
        const int b = below(count);
        const int limit = below(4);
        Formula atom = binding(a, count);
        switch (below(5)) {
            case 0: return {'!' + atom.text, std::not_fn(atom.holds)};
            case 1:
                return {name(a) + " != " + name(b), [=](const Assignment& at) {
                            return at[a] != at[b] && at[a] != none && at[b] != none;
                        }};
            case 2:
                return {name(a) + ".A.n < " + std::to_string(limit), [=, this](const Assignment& at) {
                            return numbers_["A"].contains(at[a]) && numbers_["A"][at[a]] < limit;
                        }};
            case 3: return either(atom, test(count));
            default: return atom;
        }
    }

    static Formula either(const Formula& a, const Formula& b) {
        return {a.text + " || " + b.text, [=](const Assignment& at) { return a.holds(at) || b.holds(at); }};
    }

    static std::string name(int variable) { return "$v" + std::to_string(variable); }

    Scene scene;
    std::vector<Node> nodes;

private:
    static Links closure(Links links) {
        for (std::size_t known = 0; known != links.size();) {
            known = links.size();
            for (const auto& [a, b] : Links{links}) {
                for (auto next = links.lower_bound({b, 0}); next != links.end() && next->first == b; ++next)
                    links.emplace(a, next->second);
            }
        }
        return links;
    }

    std::mt19937 random_;
    std::map<std::string, std::map<int, int>> numbers_;
    std::map<std::string, Links> links_;
};

struct RandomQuery {
    int required;  ///< How many variables.
    std::vector<Formula> terms{};
    Formula optional{};

    explicit RandomQuery(RandomWorld& world) : required{1 + world.below(3)} {
        for (int variable = 0; variable < required; ++variable) {
            const Formula atom = world.binding(variable, variable + 1);
            terms.push_back(world.below(4) == 0
                                ? RandomWorld::either(atom, world.binding(variable, variable + 1))
                                : atom);
        }
        for (int i = world.below(3); i > 0; --i) terms.push_back(world.test(required));
        if (world.below(2) == 0) return;
        optional = world.binding(required, required);
        if (world.below(2) == 0)
            terms.push_back(
                {"!B(" + RandomWorld::name(required) + ')', [&world, last = required](const Assignment& at) {
                     return at[last] == none || !try_get_component(world.nodes[at[last]], "B");
                 }});
    }

    std::string text(RandomWorld& world) const {
        std::vector<std::string> parts;
        for (const Formula& term : terms) parts.push_back(term.text);
        if (optional.holds) parts.push_back('?' + optional.text);
        std::string joined;
        for (; !parts.empty(); parts.pop_back()) {
            std::swap(parts.back(), parts[world.below(static_cast<int>(parts.size()))]);
            joined += parts.back() + (parts.size() > 1 ? ", " : "");
        }
        return joined;
    }

    void search(Assignment at, int variable, int node_count, std::multiset<Assignment>& found) const {
        bool any = false;
        for (int node = 0;
             node < node_count && (variable < required || (variable == required && optional.holds)); ++node) {
            at[variable] = node;
            if (variable == required && !optional.holds(at)) continue;
            any = true;
            search(at, variable + 1, node_count, found);
        }
        if (any) return;
        if (variable == required) at[variable] = none;
        if (std::ranges::all_of(terms, [&](const Formula& term) { return term.holds(at); })) found.insert(at);
    }
};

TEST(RandomQueries, FindExactlyWhatBruteForceFinds) {
    std::size_t rows = 0;
    for (unsigned seed = 1; seed <= 150; ++seed) {
        RandomWorld world{seed};
        for (int round = 0; round < 12; ++round) {
            const RandomQuery asked{world};
            const std::string text = asked.text(world);
            std::multiset<Assignment> expected;
            asked.search({none, none, none, none}, 0, static_cast<int>(world.nodes.size()), expected);

            std::multiset<Assignment> found;
            Query{world.scene, text}.each([&](const Match& match) {
                Assignment at{none, none, none, none};
                for (int variable = 0; variable < static_cast<int>(match.values().size()); ++variable) {
                    if (const Node node = match.node(RandomWorld::name(variable)))
                        at[variable] = std::stoi(node.name().substr(1));
                }
                found.insert(at);
            });

            ASSERT_EQ(found, expected) << "seed " << seed << ": " << text;
            rows += found.size();
        }
    }
    EXPECT_GT(rows, 20'000U);
}

}  // namespace
