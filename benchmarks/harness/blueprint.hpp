#pragma once

#include <bough/components/transform.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace bench {

using Index = std::uint32_t;
constexpr Index no_node = ~Index{0};

/// A tree for every contestant to build, in the order of its indices. Node 0 is the top.
struct Blueprint {
    /// "random": each node's parent is a uniformly chosen earlier node. Or "8-ary", "flat" or "chain".
    Blueprint(const std::string& shape, Index size);

    Index size() const { return static_cast<Index>(parents.size()); }
    std::vector<std::vector<Index>> children() const;
    std::vector<Index> pre_order() const;

    std::vector<Index> parents;
};

/// A well-mixed number for each index, the same in every run.
inline std::uint32_t scramble(std::uint64_t index) {
    index = (index + 1) * 0x9e3779b97f4a7c15;
    index = (index ^ index >> 30) * 0xbf58476d1ce4e5b9;
    return static_cast<std::uint32_t>((index ^ index >> 27) * 0x94d049bb133111eb >> 32);
}

/// The local transform of a node: one of a thousand.
const bough::Transform& pose_of(Index node);

}  // namespace bench
