#pragma once

#include <glm/mat4x3.hpp>

#include <optional>
#include <string>
#include <vector>

namespace bough::detail::page {

/// All that the page shows of a node at one moment.
struct NodeState {
    std::optional<std::size_t> parent;  ///< Its index. The top node has none.
    std::size_t rank = 0;               ///< Orders siblings.
    std::string name;
    std::vector<std::string> components;
    std::optional<glm::mat4x3> matrix;  ///< To its parent's space; for the top node, to the world's.
    bool doomed = false;

    bool operator==(const NodeState&) const = default;
};

}  // namespace bough::detail::page
