#include "harness/workloads.hpp"

#include <algorithm>
#include <cstdlib>

namespace bench {

std::vector<Index> restless_nodes(const Blueprint& blueprint) {
    std::vector<Index> nodes;
    for (Index node = 1; node < blueprint.size(); ++node) {
        if (scramble(node + (1ULL << 41)) % 100 == 0) nodes.push_back(node);
    }
    return nodes;
}

Index small_subtree(const Blueprint& blueprint) {
    std::vector<long> sizes(blueprint.size(), 1);
    for (Index node = blueprint.size() - 1; node > 0; --node) sizes[blueprint.parents[node]] += sizes[node];
    const long wanted = blueprint.size() / 100;
    return static_cast<Index>(
        std::ranges::min_element(sizes, {}, [&](long size) { return std::labs(size - wanted); }) -
        sizes.begin());
}

std::vector<Index> random_nodes(const Blueprint& blueprint) {
    std::vector<Index> nodes(blueprint.size());
    for (Index i = 0; i < blueprint.size(); ++i) nodes[i] = scramble(i + (1ULL << 42)) % blueprint.size();
    return nodes;
}

}  // namespace bench
