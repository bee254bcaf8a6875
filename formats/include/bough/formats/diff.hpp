#pragma once

#include <bough/scenegraph/node.hpp>

#include <iosfwd>
#include <vector>

namespace bough {

struct Difference {
    enum class Kind : std::uint8_t { removed, added, moved, changed };

    Kind kind;
    Node before;         ///< False if it was added.
    Node after;          ///< False if it was removed.
    std::string detail;  ///< Of a change, such as `RigidBody.mass 100 -> 0`.
};

/// What has become of one subtree in another: first the nodes that are gone, then the rest in pre-order.
/// Nodes are paired by an ID that somebody chose, else by name and place; automatic IDs only help with that.
std::vector<Difference> diff(Node before, Node after);

/// One line, without its end.
std::ostream& operator<<(std::ostream& output, const Difference& difference);

}  // namespace bough
