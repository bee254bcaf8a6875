#pragma once

#include <bough/scenegraph/node.hpp>

#include <iosfwd>
#include <string>
#include <unordered_map>

namespace bough {

namespace detail {
struct SnapshotAccess;
}

/// The fields of a subtree at one moment, for `print_tree` to compare with.
class Snapshot {
public:
    explicit Snapshot(Node top);

private:
    friend struct detail::SnapshotAccess;

    std::unordered_map<Node, std::string> fields_;
};

struct TreeOptions {
    const Snapshot* before = nullptr;  ///< Fields that differ from it are shown as `mass 100 -> 0`.
    bool colour = false;               ///< With a terminal's escape codes.
};

/// Draws a subtree with its components, for people to read: numbers are rounded to six digits.
void print_tree(Node top, std::ostream& output, const TreeOptions& options = {});

}  // namespace bough
