#include "harness/blueprint.hpp"

namespace bench {

Blueprint::Blueprint(const std::string& shape, Index size) : parents(size, no_node) {
    for (Index node = 1; node < size; ++node) {
        parents[node] = shape == "flat"    ? 0
                        : shape == "chain" ? node - 1
                        : shape == "8-ary" ? (node - 1) / 8
                                           : scramble(node) % node;
    }
}

bough::Transform pose_of(Index node) {
    const float wobble = static_cast<float>(scramble(~node) % 1000) / 1000;
    return bough::Transform{{wobble, 1, -wobble}, glm::angleAxis(wobble, glm::vec3{0, 0.6F, 0.8F})};
}

}  // namespace bench
