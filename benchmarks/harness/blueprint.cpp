#include "harness/blueprint.hpp"

namespace bench {

Blueprint::Blueprint(const std::string& shape, Index size) : parents(size, no_node) {
    for (Index node = 1; node < size; ++node) {
        if (shape == "random") parents[node] = scramble(node) % node;
        if (shape == "8-ary") parents[node] = (node - 1) / 8;
        if (shape == "flat") parents[node] = 0;
        if (shape == "chain") parents[node] = node - 1;
    }
}

std::vector<std::vector<Index>> Blueprint::children() const {
    std::vector<std::vector<Index>> lists(size());
    for (Index node = 1; node < size(); ++node) lists[parents[node]].push_back(node);
    return lists;
}

std::vector<Index> Blueprint::pre_order() const {
    const std::vector<std::vector<Index>> lists = children();
    std::vector<Index> order;
    for (std::vector<Index> waiting{0}; !waiting.empty();) {
        order.push_back(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), lists[order.back()].rbegin(), lists[order.back()].rend());
    }
    return order;
}

const bough::Transform& pose_of(Index node) {
    static const std::vector<bough::Transform> poses = [] {
        std::vector<bough::Transform> all;
        for (int i = 0; i < 1000; ++i) {
            const float wobble = static_cast<float>(i) / 1000;
            all.emplace_back(glm::vec3{wobble, 1, -wobble}, glm::angleAxis(wobble, glm::vec3{0, 0.6F, 0.8F}));
        }
        return all;
    }();
    return poses[scramble(~node) % poses.size()];
}

}  // namespace bench
