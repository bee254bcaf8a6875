#pragma once

#include "table.hpp"

namespace bough::detail::gltf {

/// Who is whose child in a glTF file, checked to be a forest.
class Hierarchy {
public:
    using Index = std::uint32_t;
    static constexpr Index none = ~Index{0};

    /// Throws a Fault at a second parent or a cycle.
    explicit Hierarchy(const Table& nodes);

    Index parent(Index node) const { return links_[node].parent; }

    /// The nodes of a scene, or all of them for a file that has no scene.
    std::vector<Index> pre_order(std::optional<json::Value> scene) const;

private:
    struct Links {
        Index parent = none;
        Index first_child = none;
        Index next_sibling = none;
    };

    void append_subtree(Index top, std::vector<Index>& order) const;
    std::string describe(Index node) const;
    void refuse_cycles() const;

    const Table& nodes_;
    std::vector<Links> links_;
};

}  // namespace bough::detail::gltf
